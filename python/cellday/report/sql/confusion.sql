-- Each system's commonest disagreements on a matched pair's type.
select
    system,
    gold_type,
    system_type,
    pair_count
from type_confusion
where rule = $rule and gold_type <> system_type and pair_count >= $fewest
qualify
    row_number() over (
        partition by system order by pair_count desc, gold_type asc, system_type asc
    ) <= 5
order by pair_count desc, gold_type asc, system_type asc
