from cellday.staging.shapes import shape_rows
from cellday.study import study_of


def model(dbt, session):
    return shape_rows(study_of(dbt.ref("stg_study")), session)
