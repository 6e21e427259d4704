from cellday.common.relations import dataframe
from cellday.matching.chance import shifted_match_counts
from cellday.study import study_of


def model(dbt, session):
    shifts = dataframe(dbt.ref("int_shifts"))
    counts = shifted_match_counts(
        study_of(dbt.ref("stg_study")),
        sorted(set(shifts["shift_days"])),
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_chance_links"),
    )
    return list(counts)
