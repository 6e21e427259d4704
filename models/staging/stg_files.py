from cellday.common.relations import study_of
from cellday.staging.study import file_rows


def model(dbt, session):
    return file_rows(study_of(dbt.ref("stg_study")))
