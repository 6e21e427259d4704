with nodes as (
    select
        min(record_number) as node_key,
        count(*) as record_count,
        list_type_key,
        first_day,
        last_day,
        classes,
        {{ xyz('latitude', 'longitude') }}
    from {{ ref('int_source_records') }}
    where status = 'compared'
    group by first_day, latitude, longitude, list_type_key, last_day, classes
),

types as (
    select distinct
        list_type_key,
        dataset_key,
        type
    from {{ ref('int_source_types') }}
)

select
    nodes.node_key,
    nodes.record_count,
    nodes.first_day,
    nodes.last_day,
    nodes.classes,
    nodes.x,
    nodes.y,
    nodes.z,
    types.dataset_key,
    types.type,
    {{ type_pole('types.type') }} as type_pole
from nodes
inner join types on nodes.list_type_key = types.list_type_key
