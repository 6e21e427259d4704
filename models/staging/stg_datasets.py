from cellday.common.relations import study_of
from cellday.staging.study import dataset_rows


def model(dbt, session):
    return dataset_rows(study_of(dbt.ref("stg_study")))
