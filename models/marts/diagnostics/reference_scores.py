from cellday.common.relations import dataframe, record
from cellday.measures.reference import cell_populations, population_scores


def model(dbt, session):
    step_count = record(dbt.ref("study"))["step_count"]
    population = cell_populations(
        dataframe(dbt.ref("int_area_cells")), dataframe(dbt.ref("int_area_towns"))
    )
    gold = dataframe(dbt.ref("cell_days").filter("dataset = 'gold'"))
    return [population_scores(population, gold, step_count)]
