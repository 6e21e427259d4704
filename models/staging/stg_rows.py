from cellday.staging import event_rows
from cellday.tables import study_of


def model(dbt, session):
    return event_rows(study_of(dbt.ref("stg_study")), session)
