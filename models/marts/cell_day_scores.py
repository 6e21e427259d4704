from cellday.common.relations import dataframe, record
from cellday.measures.panels import cell_panels
from cellday.measures.scores import cell_day_scores


def model(dbt, session):
    study = record(dbt.ref("study"))
    systems = dataframe(dbt.ref("stg_datasets").filter("not is_gold"))
    pairs = dataframe(dbt.ref("count_pairs"))
    panels = cell_panels(
        list(systems["dataset"]), pairs, study["step_count"], study["cell_count"]
    )
    return cell_day_scores(panels)
