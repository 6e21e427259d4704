from cellday.staging.study import type_rows
from cellday.study import study_of


def model(dbt, session):
    return list(type_rows(study_of(dbt.ref("stg_study"))))
