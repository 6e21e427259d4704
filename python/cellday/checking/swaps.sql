-- For each sampled file, how many rows fit their names better with the two
-- coordinates exchanged, and how many as they stand.
with known as (
    select
        lower(strip_accents(name)) as folded_name,
        latitude,
        longitude,
        0.3 as reach_degrees
    from gazetteer.towns
    union all
    select
        lower(strip_accents(name)) as folded_name,
        latitude,
        longitude,
        if(level = 'admin1', 3, 1) as reach_degrees
    from gazetteer.units
    where level in ('admin1', 'admin2')
),

-- Joined by name alone: with the distance in it, the join would try every pair.
namesakes as materialized (
    select
        names.*,
        greatest(
            abs(names.latitude - known.latitude), abs(names.longitude - known.longitude)
        ) < known.reach_degrees as is_near
    from names
    inner join known on lower(strip_accents(names.name)) = known.folded_name
),

fitting as (
    select distinct * exclude (is_near) from namesakes
    where is_near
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
