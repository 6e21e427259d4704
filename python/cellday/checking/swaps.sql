-- For each sampled file, how many rows fit their names better with the two
-- coordinates exchanged, and how many as they stand.
with known as (
    select
        name,
        latitude,
        longitude,
        0.3 as reach_degrees
    from gazetteer.towns
    union all
    select
        name,
        latitude,
        longitude,
        if(level = 'admin1', 3, 1) as reach_degrees
    from gazetteer.units
    where level in ('admin1', 'admin2')
),

fitting as (
    select names.* from names
    semi join known
        on
            lower(strip_accents(names.name)) = lower(strip_accents(known.name))
            and abs(names.latitude - known.latitude) < known.reach_degrees
            and abs(names.longitude - known.longitude) < known.reach_degrees
    union all
    select names.* from names
    semi join gazetteer.country_cells as cells
        on cast(names.country as varchar) = cells.country and names.gid = cells.gid
),

leanings as (
    select
        sample_key,
        source_row,
        sum(if(is_turned, 1, -1)) as leaning,
        arg_min(name, (country is not null, name)) filter (where is_turned) as name
    from fitting
    group by sample_key, source_row
)

select
    sample_key,
    count(*) filter (where leaning > 0) as turned_count,
    count(*) filter (where leaning < 0) as straight_count,
    min(source_row) filter (where leaning > 0) as example_row,
    arg_min(name, source_row) filter (where leaning > 0) as example_name
from leanings
group by sample_key
order by sample_key
