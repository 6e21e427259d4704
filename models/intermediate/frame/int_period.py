from cellday.common.relations import dataframe
from cellday.study import study_of
from cellday.study.period import choose_period


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    start, end = choose_period(study, dataframe(dbt.ref("int_list_days")))
    return [{"start_date": start, "end_date": end}]
