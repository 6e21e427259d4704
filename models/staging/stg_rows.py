from cellday.common.relations import study_of
from cellday.staging.study import event_rows


def model(dbt, session):
    return event_rows(study_of(dbt.ref("stg_study")), session)
