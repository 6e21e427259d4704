from cellday.repeats.lists import compared_towns
from cellday.study import study_of


def model(dbt, session):
    return compared_towns(
        study_of(dbt.ref("stg_study")), dbt.ref("int_compared_events")
    )
