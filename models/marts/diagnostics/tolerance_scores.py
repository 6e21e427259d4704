from cellday.common.relations import dataframe, record
from cellday.measures.panels import split_cell_days
from cellday.measures.tolerance import Activity, tolerance_scores


def model(dbt, session):
    study = record(dbt.ref("study"))
    gold, systems = split_cell_days(
        dbt.ref("cell_days"),
        dataframe(dbt.ref("int_calendar")),
        dataframe(dbt.ref("stg_datasets")),
    )
    steps = study["step_count"]
    return tolerance_scores(
        Activity.build(gold.gid, gold.step, steps),
        {
            name: Activity.build(own.gid, own.step, steps)
            for name, own in systems.items()
        },
        study["cell_degrees"],
    )
