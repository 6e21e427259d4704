{%- set columns = location_columns() | join(', ') -%}

select
    {{ columns }},
    min(event_key) as place_key,
    count(*) as row_count
from {{ ref('stg_rows') }}
where event_key is not null
group by {{ columns }}
