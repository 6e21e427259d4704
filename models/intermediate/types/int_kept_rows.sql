{{ config(materialized='ephemeral') }}

select
    event_rows.*,  -- noqa: AM04
    types.type,
    types.family,
    types.list_type_key
from {{ ref('stg_rows') }} as event_rows
inner join {{ ref('int_source_types') }} as types
    on
        event_rows.file_key = types.file_key
        and event_rows.type_scheme = types.type_scheme
        and event_rows.source_type is not distinct from types.source_type
where types.is_wanted
