from cellday.common.relations import arrow
from cellday.places.splitting import split_names


def model(dbt, session):
    return split_names(arrow(dbt.ref("int_names")))
