from cellday.staging.study import dataset_rows
from cellday.study import study_of


def model(dbt, session):
    return dataset_rows(study_of(dbt.ref("stg_study")))
