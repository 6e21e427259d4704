from cellday.measures.lags import lag_scores
from cellday.measures.panels import split_cell_days
from cellday.tables import frame, record


def model(dbt, session):
    study = record(dbt.ref("study"))
    gold, systems = split_cell_days(
        dbt.ref("cell_days"),
        frame(dbt.ref("int_calendar")),
        frame(dbt.ref("stg_datasets")),
    )
    return lag_scores(gold, systems, study["step_count"], study["cell_count"])
