from cellday.staging.study import current_study, study_row


def model(dbt, session):
    return [study_row(current_study(session))]
