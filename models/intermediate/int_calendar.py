from cellday.common.relations import record
from cellday.frame.period import calendar


def model(dbt, session):
    frame = record(dbt.ref("int_period"))
    return calendar(frame["start_date"], frame["end_date"], frame["time_unit"])
