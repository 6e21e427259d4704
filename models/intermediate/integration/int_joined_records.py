from cellday.integration.joining import joined_records


def model(dbt, session):
    return joined_records(dbt.ref("int_source_nodes"), dbt.ref("int_source_pairs"))
