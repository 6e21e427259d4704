from cellday.common.relations import study_of
from cellday.staging.study import rule_rows


def model(dbt, session):
    return rule_rows(study_of(dbt.ref("stg_study")))
