from cellday.common.relations import stack
from cellday.matching.misses import near_misses
from cellday.matching.problems import Tables, problems
from cellday.study import study_of


def model(dbt, session):
    tables = Tables(
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_match_links"),
        dbt.ref("int_event_fields"),
    )
    each = problems(study_of(dbt.ref("stg_study")), tables)
    matched = dbt.ref("int_node_matches")
    return stack(
        near_misses(problem, problem.stored_pairs(matched)) for problem in each
    )
