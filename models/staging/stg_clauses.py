from cellday.common.relations import study_of
from cellday.matching.problems import clause_rows


def model(dbt, session):
    return list(clause_rows(study_of(dbt.ref("stg_study"))))
