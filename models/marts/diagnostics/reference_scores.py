from cellday.common.relations import dataframe, record, study_of
from cellday.frame.choice import area_of
from cellday.measures.reference import cell_populations, population_scores


def model(dbt, session):
    settings, study = study_of(dbt.ref("stg_study")), record(dbt.ref("study"))
    area = area_of(record(dbt.ref("int_area")))
    cells = dataframe(dbt.ref("grid_cells").select("gid"))
    gold = dataframe(dbt.ref("cell_days").filter("dataset = 'gold'"))
    population = cell_populations(cells["gid"].sort_values(), settings.units, area)
    gold = gold.sort_values(["gid", "event_date"])
    return [population_scores(population, gold, study["step_count"])]
