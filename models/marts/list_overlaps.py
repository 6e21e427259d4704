from cellday.common.relations import record, study_of
from cellday.repeats.lists import measure_overlaps


def model(dbt, session):
    study, frame = study_of(dbt.ref("stg_study")), record(dbt.ref("int_period"))
    period = frame["start_date"], frame["end_date"]
    return measure_overlaps(
        study, dbt.ref("int_compared_events"), dbt.ref("int_repeats"), period
    )
