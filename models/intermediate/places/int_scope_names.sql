with folded as (
    select * from {{ ref('int_folded_names') }}
),

scopes as (
    select distinct
        readings.scope_key,
        {{ surroundings() | join(', ') }}
    from {{ ref('int_readings') }} as readings
    left join folded on readings.name = folded.name
    -- A town's name is taken for a unit's only if it has a word such as County.
    where readings.kind <> 'unit_as_town' or folded.key <> folded.unit_stem
),

parts as (
    select
        scope_key,
        unnest({{ surroundings() }}) as role,
        unnest([{{ surroundings() | join(', ') }}]) as name
    from scopes
)

select
    parts.scope_key,
    parts.role,
    list_position({{ surroundings() }}, parts.role) as depth,
    depth = max(depth) over (partition by parts.scope_key) as is_finest,
    folded.name,
    folded.words,
    folded.key,
    folded.town_stem,
    folded.unit_stem
from parts
inner join folded on parts.name = folded.name
