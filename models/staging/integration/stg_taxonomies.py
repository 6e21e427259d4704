from cellday.integration.settings import taxonomy_rows
from cellday.study import study_of


def model(dbt, session):
    return taxonomy_rows(study_of(dbt.ref("stg_study")))
