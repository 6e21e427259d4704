from cellday.integration.settings import integration_rows
from cellday.study import study_of


def model(dbt, session):
    return integration_rows(study_of(dbt.ref("stg_study")))
