from cellday.common.relations import arrow
from cellday.frame.placing import place_locations
from cellday.study import study_of


def model(dbt, session):
    return place_locations(
        arrow(dbt.ref("int_locations")), study_of(dbt.ref("stg_study"))
    )
