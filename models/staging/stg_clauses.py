from cellday.matching.clauses import clause_rows
from cellday.study import study_of


def model(dbt, session):
    return list(clause_rows(study_of(dbt.ref("stg_study"))))
