with gold_days as (
    select
        event_date,
        unnest(generate_series(1, count(*))) as rank
    from {{ ref('int_statuses') }}
    where dataset_key = 0 and status = 'scored'
    group by event_date
),

first_rule as (
    select timing from {{ ref('stg_rules') }}
    where rule_key = 1
),

untyped as (
    select type_code from {{ ref('int_type_codes') }}
    where dataset is null
),

units as (
    select * from {{ source('gazetteer', 'units') }}
)

select
    first_rule.timing,
    row_number() over (order by gold_days.event_date, gold_days.rank) as node_key,
    -1 as dataset_key,
    gold_days.event_date,
    area_towns.gid,
    1 as event_count,
    0 as own_key,
    case
        when first_rule.timing = 'undated' then 0
        else {{ day_number('gold_days.event_date') }}
    end as first_day,
    first_day as last_day,
    untyped.type_code,
    0 as type_pole,
    0 as vagueness,
    {%- for unit in ['admin1', 'admin2'] %}
        -- Never blank: clauses for blank names exist only if some system has one.
        coalesce({{ unit }}.label_code, -2) as {{ unit }}_name_code,
        {{ unit }}.unit_key as {{ unit }}_unit_code,
    {%- endfor %}
    {{ xyz('towns.latitude', 'towns.longitude') }}
from gold_days
inner join {{ ref('int_area_towns') }} as area_towns on gold_days.rank = area_towns.rank
inner join {{ source('gazetteer', 'towns') }} as towns
    on area_towns.town_id = towns.town_id
left join units as admin1 on towns.admin1_id = admin1.unit_id
left join units as admin2 on towns.admin2_id = admin2.unit_id
cross join first_rule
cross join untyped
