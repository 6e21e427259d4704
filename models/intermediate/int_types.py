from cellday.common.relations import dataframe, record, study_of
from cellday.frame.choice import require_scored_gold
from cellday.matching.types import type_codes


def model(dbt, session):
    require_scored_gold(dataframe(dbt.ref("row_counts")), record(dbt.ref("study")))
    scored = dataframe(dbt.ref("int_tallies").filter("status = 'scored'"))
    types = {name: set(rows["type"]) for name, rows in scored.groupby("dataset")}
    codes = type_codes(study_of(dbt.ref("stg_study")), types)
    return [
        {"list_type_key": key, "dataset": dataset, "type": name, "type_code": code}
        for key, (dataset, name, code) in enumerate(codes)
    ]
