{{ config(tags=['integration']) }}

select source
from {{ ref('integration_sources') }}
where row_count <> filtered_count + duplicate_count + record_count
