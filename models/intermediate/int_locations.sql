{%- set columns = location_columns() | join(', ') -%}

select
    {{ columns }},
    min(event_key) as place_key,
    count(*) as row_count
from {{ ref('int_kept_rows') }}
group by {{ columns }}
