from cellday.common.relations import dataframe
from cellday.measures.scores import daily_scores


def model(dbt, session):
    return daily_scores(dataframe(dbt.ref("daily_cells")))
