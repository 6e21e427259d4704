from cellday.common.relations import dataframe, record
from cellday.measures.lags import lag_scores
from cellday.measures.panels import split_cell_days


def model(dbt, session):
    study = record(dbt.ref("study"))
    gold, systems = split_cell_days(
        dbt.ref("cell_days"),
        dataframe(dbt.ref("int_calendar")),
        dataframe(dbt.ref("stg_datasets")),
    )
    return lag_scores(gold, systems, study["step_count"], study["cell_count"])
