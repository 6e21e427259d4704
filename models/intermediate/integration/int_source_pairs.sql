with settings as (
    select
        days,
        taxonomies is not null as has_taxonomies,
        -- The nudge keeps a pair that is exactly `km` apart.
        {{ chord_km('km') }} + 1e-9 as reach_km,
        -- Space is cut into cubes and time into slots, so that pairing is an equality
        -- join. `search_key` has room for cubes of 16 km.
        greatest(8 * reach_km, 16) as cube_km,
        days + 1 as slot_days
    from {{ ref('stg_integration') }}
),

nodes as (
    select
        source_nodes.*,
        settings.*
    from {{ ref('int_source_nodes') }} as source_nodes
    cross join settings
),

limits as (
    select greatest(20000000, 10 * count(*)) as most_pairs from nodes
),

-- Keys rise with the first day, so each node need only look forward in time.
reaches as (
    select
        *,
        {%- for axis in 'xyz' %}
            {{ cube_index(axis ~ ' - reach_km', 'cube_km') }} as first_{{ axis }},
            {{ cube_index(axis ~ ' + reach_km', 'cube_km') }} as last_{{ axis }},
        {%- endfor %}
        {{ each_integer(slot_index('first_day'), slot_index('last_day + days')) }}
            as slot
    from nodes
),

steps (step) as (
    values (0), (1)
),

-- A reach is under half a cube, so it touches at most two along each axis.
reached_cubes as (
    {{ in_reached_cubes('reaches', 'steps') }}
),

located as (
    select
        *,
        {{ search_key(
            slot_index('first_day'),
            cube_index('x', 'cube_km'),
            cube_index('y', 'cube_km'),
            cube_index('z', 'cube_km')
        ) }} as search_key
    from nodes
),

near_pairs as materialized (
    select
        earlier.node_key as earlier_node_key,
        later.node_key as later_node_key,
        earlier.classes as earlier_classes,
        later.classes as later_classes,
        greatest(later.first_day - earlier.last_day, 0) as day_gap,
        later.first_day - earlier.first_day as start_gap,
        sqrt(
            {%- for axis in 'xyz' %}
                (earlier.{{ axis }} - later.{{ axis }})
                * (earlier.{{ axis }} - later.{{ axis }}){{ ' +' if not loop.last }}
            {%- endfor %}
        ) as straight_km,
        coalesce(earlier.type = later.type, false) as is_same_type
    from reached_cubes as earlier
    inner join located as later on earlier.search_key = later.search_key
    where
        earlier.node_key < later.node_key
        and earlier.dataset_key <> later.dataset_key
        and later.first_day <= earlier.last_day + earlier.days
        and straight_km <= earlier.reach_km
        and (earlier.has_taxonomies or earlier.type_pole * later.type_pole >= 0)
    -- One too many is enough to refuse, and stops the join early.
    limit (select limits.most_pairs + 1 from limits)  -- noqa: AM09
),

-- Far fewer than the pairs, so the taxonomies are compared once for each of these.
class_pairs as (
    select
        earlier_classes,
        later_classes,
        try_cast(unnest(string_split(earlier_classes, ' ')) as bigint) as earlier_class,
        try_cast(unnest(string_split(later_classes, ' ')) as bigint) as later_class
    from (
        select distinct
            earlier_classes,
            later_classes
        from near_pairs
    ) as combinations
),

categories as (
    select distinct
        class_key,
        level,
        level_count,
        category
    from {{ ref('int_value_classes') }}
),

agreements as (
    select
        earlier.class_key as earlier_class,
        later.class_key as later_class,
        min((earlier.level - 1) / earlier.level_count) as distance
    from (
        select distinct
            earlier_class,
            later_class
        from class_pairs
    ) as asked
    inner join categories as earlier on asked.earlier_class = earlier.class_key
    inner join categories as later
        on
            asked.later_class = later.class_key
            and earlier.level = later.level
            and earlier.category = later.category
    group by earlier.class_key, later.class_key
),

agreeing_classes as (
    select
        class_pairs.earlier_classes,
        class_pairs.later_classes,
        -- Rounded, so that equal means tie whatever the order of their terms.
        round(coalesce(avg(agreements.distance), 0), 9) as taxonomy_distance
    from class_pairs
    left join agreements
        on
            class_pairs.earlier_class = agreements.earlier_class
            and class_pairs.later_class = agreements.later_class
    group by class_pairs.earlier_classes, class_pairs.later_classes
    -- Without taxonomies, both counts are 0.
    having count(agreements.distance) = count(class_pairs.earlier_class)
)

select
    near_pairs.earlier_node_key,
    near_pairs.later_node_key,
    agreeing_classes.taxonomy_distance,
    near_pairs.day_gap,
    near_pairs.start_gap,
    -- To the millimetre, so that rounding errors break no tie.
    round({{ arc_km('near_pairs.straight_km') }}, 6) as distance_km,
    near_pairs.is_same_type
from near_pairs
inner join agreeing_classes
    on
        near_pairs.earlier_classes = agreeing_classes.earlier_classes
        and near_pairs.later_classes = agreeing_classes.later_classes
union all by name
select
    cast({{ refuse("format(
        'Over {:,} pairs of records are near enough to be one event. '
        || 'Narrow --km or --days, or integrate fewer rows at a time.', most_pairs
    )") }} as integer) as day_gap
from limits
where most_pairs < (select count(*) from near_pairs)
