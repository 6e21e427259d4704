{{ config(materialized='ephemeral') }}

with regions as (
    select * from {{ ref('int_named_regions') }}
    where is_exact and not is_second_choice
),

readings as (
    select
        readings.*,
        folded.key,
        -- A correction of Ohio the state leaves a town called Ohio alone.
        case
            when readings.kind <> 'unit' then 'city'
            when readings.admin2 is not null then 'admin2'
            when readings.admin1 is not null then 'admin1'
            else 'country'
        end as level
    from {{ ref('int_readings') }} as readings
    inner join {{ ref('int_folded_names') }} as folded on readings.name = folded.name
    where
        readings.reading = 0
        or (readings.name_key >= 0 and case readings.kind
            -- "Langley VA" is Langley, but Langley Park is not.
            when 'no_comma'
                then readings.scope_key in (
                    select regions.scope_key from regions
                    where regions.is_finest
                )
            else readings.kind in ('brackets', 'near', 'after_street', 'after_venue')
        end)
),

namesakes as materialized (
    select
        written.name_key,
        written.reading,
        written.kind,
        written.scope_key,
        written.level,
        overrides.name_key as override_key,
        overrides.scope_key as override_scope_key
    from readings as written
    inner join readings as overrides
        on written.key = overrides.key and written.level = overrides.level
    where written.name_key >= 0 and overrides.name_key < 0
),

parts as materialized (
    select * from {{ ref('int_scope_names') }}
    where exists (select 1 from namesakes)
),

-- The row has one of an override's names if it has the word, or names a unit inside it.
wanted as (
    select
        namesakes.name_key,
        namesakes.reading,
        namesakes.override_key,
        exists (
            select 1 from parts as own
            where
                namesakes.scope_key = own.scope_key
                and parts.unit_stem = own.unit_stem
        ) or exists (
            select 1 from regions as meant
            inner join regions as own
                on
                    meant.country = own.country
                    and (meant.admin1_id is null or meant.admin1_id = own.admin1_id)
            where
                namesakes.override_scope_key = meant.scope_key
                and namesakes.scope_key = own.scope_key
                and meant.depths & (1 << parts.depth) > 0
        ) as is_there
    from namesakes
    inner join parts on namesakes.override_scope_key = parts.scope_key
),

fitting as (
    select
        namesakes.*,
        count(wanted.is_there) as name_count
    from namesakes
    left join wanted
        on
            namesakes.name_key = wanted.name_key
            and namesakes.reading = wanted.reading
            and namesakes.override_key = wanted.override_key
    group by all
    having bool_and(wanted.is_there) is not false
)

select
    fitting.name_key,
    fitting.reading,
    fitting.scope_key,
    concat_ws(
        ', ',
        overrides.city,
        overrides.place,
        overrides.admin2,
        overrides.admin1,
        overrides.country
    ) as name,
    overrides.latitude,
    overrides.longitude,
    coalesce(overrides.precision, fitting.level) as precision,
    -- What is taken for a venue may be a town of its own: "Oak Park, Chicago, IL".
    if(fitting.kind = 'after_venue', 'other_reading', 'override') as step,
    'override' as method,
    -- The override of the plainest reading wins, then that with the most names, and of
    -- those the first. Any comes before the gazetteer's places.
    10 * fitting.reading - fitting.name_count - 1000 as remoteness,
    1 / overrides.source_row as size
from fitting
inner join {{ ref('int_overrides') }} as overrides
    on fitting.override_key = -overrides.source_row
