from cellday.common.relations import dataframe, record, study_of
from cellday.measures.intervals import interval_rows
from cellday.measures.panels import cell_panels
from cellday.measures.resampling import Evidence


def model(dbt, session):
    settings, study = study_of(dbt.ref("stg_study")), record(dbt.ref("study"))
    systems = list(settings.datasets)[1:]
    pairs = dataframe(dbt.ref("int_count_pairs"))
    evidence = Evidence(
        daily_cells=dataframe(dbt.ref("daily_cells")),
        panels=cell_panels(systems, pairs, study["step_count"], study["cell_count"]),
        daily_matches=dataframe(dbt.ref("int_daily_matches")),
        rules=list(settings.matching),
    )
    return interval_rows(evidence)
