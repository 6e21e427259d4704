from cellday.measures.panels import split_cell_days
from cellday.measures.tolerance import Activity, tolerance_scores
from cellday.tables import frame, record


def model(dbt, session):
    study = record(dbt.ref("study"))
    gold, systems = split_cell_days(
        dbt.ref("cell_days"),
        frame(dbt.ref("int_calendar")),
        frame(dbt.ref("stg_datasets")),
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
