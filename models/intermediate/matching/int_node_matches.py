from cellday.common.relations import stack
from cellday.matching.problems import problems
from cellday.study import study_of


def model(dbt, session):
    each = problems(
        study_of(dbt.ref("stg_study")),
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_match_links"),
        linked_only=True,
    )
    return stack(problem.solve() for problem in each)
