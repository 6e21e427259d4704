from cellday.staging.study import rule_rows
from cellday.study import study_of


def model(dbt, session):
    return rule_rows(study_of(dbt.ref("stg_study")))
