from cellday.common.relations import stack
from cellday.matching.problems import Tables, problems
from cellday.matching.solving import weighted_pair_rows
from cellday.study import study_of


def model(dbt, session):
    tables = Tables(
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_match_links"),
        dbt.ref("int_event_fields"),
    )
    study = study_of(dbt.ref("stg_study"))
    each = problems(study, tables, linked_only=True, only="weighted")
    return stack(map(weighted_pair_rows, each))
