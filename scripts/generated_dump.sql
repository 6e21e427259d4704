-- Generated villages in GeoNames' layout, scattered round the built-in towns.
copy (
    with towns as (
        select row_number() over () - 1 as number, latitude, longitude, country, admin1_id
        from gazetteer.towns
        where is_counted
        limit 100000
    )

    select
        20000000 + range as geonames_id,
        translate(md5(range::varchar)[:9], '0123456789', 'aeiouklmnr') as name,
        name as plain_name,
        name || 'ka' as aliases,
        round(latitude + (hash(range, 1) % 1000) / 2500 - 0.2, 5) as north,
        round(longitude + (hash(range, 2) % 1000) / 2500 - 0.2, 5) as east,
        'P', 'PPL', country, null, admin1_id[4:], null, null, null,
        hash(range) % 400, null, 0, 'UTC', '2026-01-01'
    from range($count)
    inner join towns on range % 100000 = towns.number
) to $path (delimiter '\t', header false, quote '');
