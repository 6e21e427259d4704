{{ config(materialized='ephemeral') }}

select
    readings.name_key,
    readings.reading,
    readings.kind,
    readings.admin2,
    readings.kind in ('unit', 'unit_as_town') as is_unit,
    readings.admin2 is not null as names_district,
    readings.admin2 is not null and readings.last_part is null as ends_in_admin2,
    readings.name = readings.admin2 as repeats_district,
    names.city is null and names.place is not null as is_free_text,
    folded.words,
    folded.key,
    folded.town_stem,
    folded.key <> folded.unit_stem as has_unit_word,
    scopes.*  -- noqa: AM04
from {{ ref('int_readings') }} as readings
inner join {{ ref('int_names') }} as names on readings.name_key = names.name_key
inner join {{ ref('int_folded_names') }} as folded on readings.name = folded.name
inner join {{ ref('int_named_units') }} as scopes
    on readings.scope_key = scopes.scope_key
where names.is_looked_up
