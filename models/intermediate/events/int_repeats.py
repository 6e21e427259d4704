from cellday.repeats.lists import find_repeats
from cellday.study import study_of


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    return find_repeats(study, dbt.ref("int_compared_events"))
