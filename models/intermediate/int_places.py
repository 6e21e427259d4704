from cellday.common.relations import arrow, record, study_of
from cellday.frame.choice import area_of
from cellday.frame.placing import place_locations


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    area = area_of(record(dbt.ref("int_area")))
    return place_locations(arrow(dbt.ref("int_locations")), study, area)
