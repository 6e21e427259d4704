from cellday.frame.choice import choose_frame
from cellday.study import GOLD, sources
from cellday.tables import study_of


def model(dbt, session):
    study = study_of(dbt.ref("stg_study"))
    last_gold_file = sum(source.dataset == GOLD for source in sources(study))
    gold_rows = dbt.ref("stg_rows").filter(f"file_key <= {last_gold_file}")
    return [choose_frame(study, gold_rows)]
