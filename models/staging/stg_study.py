from cellday.staging import study_row


def model(dbt, session):
    return [study_row()]
