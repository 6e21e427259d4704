from cellday.staging import file_rows
from cellday.tables import study_of


def model(dbt, session):
    return file_rows(study_of(dbt.ref("stg_study")))
