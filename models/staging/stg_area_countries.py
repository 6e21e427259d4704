from cellday.staging.study import area_country_rows
from cellday.study import study_of


def model(dbt, session):
    return area_country_rows(study_of(dbt.ref("stg_study")))
