from cellday.common.relations import dataframe, stack
from cellday.matching.groups import group_matches
from cellday.matching.problems import problems
from cellday.study import study_of


def model(dbt, session):
    each = problems(
        study_of(dbt.ref("stg_study")),
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_match_links"),
    )
    matched, groups = dbt.ref("int_node_matches"), dataframe(dbt.ref("int_node_groups"))
    return stack(
        group_matches(problem, problem.stored_pairs(matched), groups)
        for problem in each
    )
