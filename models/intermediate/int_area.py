from cellday.frame.choice import choose_area
from cellday.tables import study_of


def model(dbt, session):
    gold_rows = dbt.ref("stg_rows").filter("dataset_key = 0")
    return [choose_area(study_of(dbt.ref("stg_study")), gold_rows)]
