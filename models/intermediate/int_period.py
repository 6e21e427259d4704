from cellday.common.relations import study_of
from cellday.frame.choice import period_row


def model(dbt, session):
    gold_rows = dbt.ref("stg_rows").filter("dataset_key = 0")
    return [
        period_row(study_of(dbt.ref("stg_study")), gold_rows, dbt.ref("int_repeats"))
    ]
