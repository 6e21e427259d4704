from cellday.measures.scores import daily_scores
from cellday.tables import frame


def model(dbt, session):
    return daily_scores(frame(dbt.ref("daily_cells")))
