from cellday.staging.study import field_rows
from cellday.study import study_of


def model(dbt, session):
    return field_rows(study_of(dbt.ref("stg_study")))
