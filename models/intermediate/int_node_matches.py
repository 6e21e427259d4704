from cellday.common.relations import stack, study_of
from cellday.matching.problems import problems


def model(dbt, session):
    each = problems(
        study_of(dbt.ref("stg_study")),
        dbt.ref("int_match_nodes"),
        dbt.ref("int_gold_bundles"),
        dbt.ref("int_match_links"),
        linked_only=True,
    )
    return stack(problem.solve() for problem in each)
