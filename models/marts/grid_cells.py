from cellday.frame.choice import area_of
from cellday.frame.units import list_units
from cellday.tables import record, study_of


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    return list_units(study.units, area_of(record(dbt.ref("int_area"))))
