with locations as (
    select * from {{ ref('int_locations') }}
),

placed as (
    select * from {{ ref('int_places') }}
),

datasets as (
    select * from {{ ref('stg_datasets') }}
),

list_countries as (
    select
        list,
        min(country) as country
    from {{ ref('int_list_countries') }}
    where is_confined
    group by list
    having count(*) = 1
)

select
    locations.place_key,
    locations.place,
    locations.city,
    locations.admin2,
    locations.admin1,
    locations.country,
    placed.resolved_name,
    placed.latitude,
    placed.longitude,
    placed.precision,
    placed.method,
    placed.is_ambiguous,
    locations.row_count,
    datasets.dataset as read_in,
    coalesce(placed.country, list_countries.country) as country_code,
    placed.doubt
from locations
inner join placed on locations.place_key = placed.place_key
left join datasets on locations.dataset_key = datasets.dataset_key
left join list_countries on {{ list_of('locations') }} = list_countries.list
where
    locations.latitude is null
    and not locations.has_bad_coordinates
    and coalesce(
        locations.place,
        locations.city,
        locations.admin2,
        locations.admin1,
        locations.country
    ) is not null
order by locations.row_count desc, locations.place_key asc
