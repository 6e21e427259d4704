from cellday.staging import rule_rows
from cellday.tables import study_of


def model(dbt, session):
    return rule_rows(study_of(dbt.ref("stg_study")))
