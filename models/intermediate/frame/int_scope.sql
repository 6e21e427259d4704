{#- In a list of this many, one row is as likely a slip as a subject. -#}
{%- set long_list = 50 -%}

with gold as (
    select * from {{ ref('int_gold_counts') }}
),

totals as (
    select
        sum(event_count) as event_count,
        sum(event_count) filter (where family is not null) as known_count
    from gold
),

gold_families as (
    select
        family,
        sum(event_count) as event_count,
        min(prio_gid) as gid,
        min(event_date) as event_date
    from gold
    group by family
),

families as (
    select distinct family from {{ ref('int_source_types') }}
    where family is not null
)

select
    families.family,
    {%- for side, sign in [
        ('south', '-'), ('north', '+'), ('west', '-'), ('east', '+')
    ] %}
        {{ cell_edge('gold_families.gid', 0.5, side) }} {{ sign }} 0.5
            as lone_{{ side }},
    {%- endfor %}
    gold_families.event_date - 1 as lone_start_date,
    gold_families.event_date + 1 as lone_end_date
from families
cross join totals
cross join {{ ref('stg_study') }} as settings
left join gold_families on families.family = gold_families.family
where
    settings.has_default_scope
    and totals.known_count > totals.event_count / 2
    and (
        gold_families.family is null
        or (gold_families.event_count = 1 and totals.event_count >= {{ long_list }})
    )
