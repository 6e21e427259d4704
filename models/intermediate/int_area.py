from cellday.common.relations import study_of
from cellday.frame.choice import choose_area


def model(dbt, session):
    gold_rows = dbt.ref("stg_rows").filter("dataset_key = 0")
    return [choose_area(study_of(dbt.ref("stg_study")), gold_rows)]
