from cellday.repeats.lists import find_repeats
from cellday.study import study_of


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    events, towns = dbt.ref("int_compared_events"), dbt.ref("int_compared_towns")
    return find_repeats(study, events, towns)
