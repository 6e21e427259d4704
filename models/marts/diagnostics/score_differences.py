from cellday.common.relations import dataframe, record
from cellday.measures.intervals import score_differences
from cellday.measures.resampling import Evidence
from cellday.study import study_of


def model(dbt, session):
    study, frame = study_of(dbt.ref("stg_study")), record(dbt.ref("study"))
    evidence = Evidence(
        cell_count=frame["cell_count"],
        systems=list(study.datasets)[1:],
        rules=list(study.matching),
        daily_cells=dataframe(dbt.ref("daily_cells")),
        count_pairs=dataframe(dbt.ref("count_pairs")),
        daily_matches=dataframe(dbt.ref("daily_matches")),
    )
    return score_differences(evidence)
