from cellday.common.relations import dataframe, record
from cellday.matching.types import require_scored_gold, type_code_rows
from cellday.study import study_of


def model(dbt, session):
    tallies = dataframe(dbt.ref("int_tallies"))
    require_scored_gold(tallies, record(dbt.ref("int_period")))
    return type_code_rows(study_of(dbt.ref("stg_study")), tallies)
