select
    min(record_number) as node_key,
    count(*) as record_count,
    dataset_key,
    first_day,
    last_day,
    type,
    {{ type_pole('type') }} as type_pole,
    classes,
    {{ xyz('latitude', 'longitude') }}
from {{ ref('int_source_records') }}
where status = 'compared'
group by first_day, latitude, longitude, dataset_key, last_day, type, classes
