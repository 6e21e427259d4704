from cellday.staging import dataset_rows
from cellday.tables import study_of


def model(dbt, session):
    return dataset_rows(study_of(dbt.ref("stg_study")))
