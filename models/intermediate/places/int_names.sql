select
    min(locations.place_key) as name_key,
    {%- for column in ['is_looked_up'] + name_columns() %}
        {{ name_of('locations', column) }} as {{ column }}{{ ',' if not loop.last }}
    {%- endfor %}
from {{ ref('int_locations') }} as locations
where not locations.has_bad_coordinates
group by all
union all
-- An override's names are read as a row's are, so that the two can be compared.
select
    -source_row as name_key,
    false as is_looked_up,
    {{ name_columns() | join(', ') }}
from {{ ref('int_overrides') }}
