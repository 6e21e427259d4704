from cellday.staging.files import stage_files
from cellday.study import study_of


def model(dbt, session):
    return stage_files(study_of(dbt.ref("stg_study")), session)
