-- How many rows of `missed` a perfect reader could have placed: within 50 km of the true
-- point, the gazetteer has a town or unit whose name is like the row's town or district.
with sought as materialized (
    select
        number, latitude, longitude,
        unnest([city, admin2]) as name
    from missed
),

folded as materialized (
    select *, gazetteer.joined(gazetteer.seat_words(gazetteer.words(name))) as key
    from sought
),

known as (
    select key, latitude, longitude
    from gazetteer.towns inner join gazetteer.town_names using (town_id)
    union all
    select key, latitude, longitude
    from gazetteer.units inner join gazetteer.unit_names using (unit_id)
    where link in ('main', 'alias', 'stem')
)

select count(distinct folded.number)
from folded
inner join known on known.latitude between folded.latitude - 0.5 and folded.latitude + 0.5
where
    gazetteer.km(folded.latitude, folded.longitude, known.latitude, known.longitude) <= 50
    and jaro_winkler_similarity(folded.key, known.key) >= 0.9
