{%- set columns = location_columns() | join(', ') -%}

select
    {{ columns }},
    {{ own_dataset_key('kept_rows') }} as dataset_key,
    min(kept_rows.event_key) as place_key,
    count(*) as row_count,
    count(case when datasets.is_gold then 1 end) as gold_count
from {{ ref('int_kept_rows') }} as kept_rows
inner join {{ ref('stg_datasets') }} as datasets
    on kept_rows.dataset_key = datasets.dataset_key
group by {{ columns }}, {{ own_dataset_key('kept_rows') }}
