select
    rule_key as position,
    rule,
    kind,
    km,
    days,
    threshold,
    timing = 'spans' as spans,
    same_type
from {{ ref('stg_rules') }}
order by rule_key
