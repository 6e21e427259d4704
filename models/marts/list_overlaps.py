from cellday.common.relations import record
from cellday.repeats.lists import measure_overlaps
from cellday.study import study_of


def model(dbt, session):
    study, dates = study_of(dbt.ref("stg_study")), record(dbt.ref("int_period"))
    period = dates["start_date"], dates["end_date"]
    events, towns = dbt.ref("int_compared_events"), dbt.ref("int_compared_towns")
    return measure_overlaps(study, events, towns, dbt.ref("int_repeats"), period)
