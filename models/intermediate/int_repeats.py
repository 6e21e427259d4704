from cellday.common.relations import study_of
from cellday.repeats.lists import find_repeats


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    return find_repeats(study, dbt.ref("int_compared_events"))
