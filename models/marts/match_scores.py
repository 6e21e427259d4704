from cellday.measures.scores import match_scores
from cellday.tables import frame


def model(dbt, session):
    matched = dbt.ref("int_node_matches").select(
        "rule_key", "dataset_key", "match_count"
    )
    return match_scores(
        frame(dbt.ref("stg_datasets")),
        frame(dbt.ref("stg_rules")),
        frame(dbt.ref("row_counts").filter("status = 'scored'")),
        frame(matched),
    )
