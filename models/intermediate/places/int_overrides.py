from cellday.common.relations import record
from cellday.places.options import options_in
from cellday.places.point_tables import read_overrides


def model(dbt, session):
    study = dbt.ref("stg_study")
    return read_overrides(options_in(record(study)["settings"]).overrides)
