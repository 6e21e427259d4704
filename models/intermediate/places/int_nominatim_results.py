from cellday.common.relations import arrow, record
from cellday.places.nominatim import ask_nominatim
from cellday.places.options import options_in


def model(dbt, session):
    study = dbt.ref("stg_study")
    questions = dbt.ref("int_nominatim_questions")
    server = options_in(record(study)["settings"]).nominatim
    return ask_nominatim(server, arrow(questions)) if server else []
