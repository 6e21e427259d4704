from cellday.staging.study import study_row


def model(dbt, session):
    return [study_row()]
