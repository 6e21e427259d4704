from cellday.common.relations import record, study_of
from cellday.frame.choice import area_of
from cellday.frame.units import list_units


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    return list_units(study.units, area_of(record(dbt.ref("int_area"))))
