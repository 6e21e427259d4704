from cellday.frame.choice import period_row
from cellday.tables import study_of


def model(dbt, session):
    gold_rows = dbt.ref("stg_rows").filter("dataset_key = 0")
    return [
        period_row(study_of(dbt.ref("stg_study")), gold_rows, dbt.ref("int_repeats"))
    ]
