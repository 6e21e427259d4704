from cellday.common.relations import dataframe
from cellday.measures.scores import match_scores


def model(dbt, session):
    matched = dbt.ref("int_node_matches").select(
        "rule_key", "dataset_key", "match_count"
    )
    return match_scores(
        dataframe(dbt.ref("stg_datasets")),
        dataframe(dbt.ref("stg_rules")),
        dataframe(dbt.ref("row_counts").filter("status = 'scored'")),
        dataframe(matched),
    )
