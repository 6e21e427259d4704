-- Given: towns, units, natural_countries and natural_provinces.

-- Natural Earth draws French Guiana and its like as parts of their sovereign. A piece
-- of land goes to the ISO country that its towns are in, if none is in the drawn one.
create table pieces as
select row_number() over () as piece, country, shape
from (
    select
        nullif(iso_a2_eh, '-99') as country,
        unnest(st_dump(st_collectionextract(st_makevalid(geom), 3))).geom as shape
    from natural_countries
);

create table countries as
with votes as (
    select
        pieces.piece,
        mode(towns.country order by towns.country) as country,
        bool_or(towns.country = pieces.country) as is_as_drawn
    from pieces
    inner join towns on st_intersects(pieces.shape, towns.point)
    group by pieces.piece
),

-- An empty island of such a sovereign goes with the nearest of its or their towns.
empty_islands as (
    select
        pieces.piece,
        arg_min(towns.country, st_distance(st_centroid(pieces.shape), towns.point)) as country
    from pieces
    inner join (
        values
        ('AU', ['AU', 'CC', 'CX']),
        ('FR', ['FR', 'GF', 'GP', 'MQ', 'RE', 'YT']),
        ('NL', ['NL', 'BQ']),
        ('NO', ['NO', 'SJ']),
        ('NZ', ['NZ', 'TK'])
    ) as realms (country, members) using (country)
    inner join towns on list_contains(realms.members, towns.country)
    where pieces.piece not in (select piece from votes)
        and st_dwithin(st_centroid(pieces.shape), towns.point, 20)
    group by pieces.piece
)

select
    case
        when votes.is_as_drawn then pieces.country
        else coalesce(votes.country, empty_islands.country, pieces.country)
    end as code,
    st_union_agg(pieces.shape order by pieces.piece) as shape
from pieces
left join votes using (piece)
left join empty_islands using (piece)
group by all
having code in (select code from units);

-- The two sources divide some countries differently, so their units are paired by the
-- towns they share: a unit is one or more provinces that hold most of its towns.
create table provinces as
with shapes as (
    select * exclude (geom), st_collectionextract(st_makevalid(geom), 3) as shape
    from natural_provinces
),

shared_towns as (
    select shapes.adm1_code, towns.admin1, count(*) as town_count
    from shapes
    inner join towns on st_intersects(shapes.shape, towns.point)
    group by all
),

owners as (
    select adm1_code, arg_max(admin1, (town_count, admin1)) as admin1
    from shared_towns
    group by adm1_code
    having max(town_count) >= 0.7 * sum(town_count)
),

covered as (
    select shared_towns.admin1
    from shared_towns
    left join owners using (adm1_code)
    group by shared_towns.admin1
    having sum(town_count) filter (owners.admin1 = shared_towns.admin1) >= 0.6 * sum(town_count)
)

select
    shapes.*,
    case
        when owners.admin1 in (select admin1 from covered) then owners.admin1
        when shapes.adm1_code not in (select adm1_code from shared_towns)
            then shapes.gn_a1_code
    end as admin1
from shapes
left join owners using (adm1_code);

create table admin1 as
select
    admin1 as code,
    st_union_agg(shape order by adm1_code) as shape,
    -- Names carry over only where both sources mean the same unit.
    if(
        count(*) = 1,
        any_value([
            name, name_en, name_fr, name_es, name_de, name_pt, name_ar, name_ru, gn_name,
            if(iso_a2 in ('US', 'CA', 'AU'), abbrev, null)
        ] || if(iso_a2 in ('US', 'CA'), string_split(name_alt, '|'), [])),
        []
    ) as names
from provinces
where admin1 in (select code from units)
group by admin1;

create macro middle(shape) as if(
    st_contains(shape, st_centroid(shape)), st_centroid(shape), st_pointonsurface(shape)
);

-- The provinces that are no admin-1 unit of GeoNames: former ones, and lesser ones.
create table other_provinces as
select
    iso_a2 as country,
    admin1 as admin1_id,
    name,
    list_sort(list_distinct([name_en, name_fr, gn_name, woe_name])) as aliases,
    round(st_y(middle(shape)), 4) as latitude,
    round(st_x(middle(shape)), 4) as longitude,
    round(st_xmin(shape), 2) as west,
    round(st_ymin(shape), 2) as south,
    round(st_xmax(shape), 2) as east,
    round(st_ymax(shape), 2) as north
from provinces
where name is not null and iso_a2 in (select code from units)
qualify admin1 is null or count(*) over (partition by admin1) > 1
order by all;

-- A centroid can fall in the sea or, with far-flung parts, nowhere near the middle.
create table centres as
with shapes as (
    select code, shape, names from admin1
    union all
    select code, shape, [] as names from countries
),

mainlands as (
    select code, arg_max(part, st_area(part)) as mainland
    from (select code, unnest(st_dump(shape)).geom as part from shapes)
    group by code
),

points as (
    select
        code,
        names,
        case
            when length(code) > 2
                and st_xmax(shape) - st_xmin(shape) < 180
                and st_contains(shape, st_centroid(shape))
                then st_centroid(shape)
            else middle(mainland)
        end as point
    from shapes
    inner join mainlands using (code)
)

select
    code,
    round(st_y(point), 4) as latitude,
    round(st_x(point), 4) as longitude,
    coalesce(list_sort(list_distinct(names)), []) as names
from points
order by code;

-- Each country divided among its admin-1 units. What none of them covers, such as a
-- lake or a province that GeoNames lacks, has no `admin1_id`.
create table divisions as
with in_units as (
    select
        countries.code as country,
        admin1.code as admin1_id,
        st_collectionextract(st_intersection(admin1.shape, countries.shape), 3) as shape
    from admin1
    inner join countries on admin1.code[:2] = countries.code
),

covered as (
    select code[:2] as code, st_union_agg(shape order by code) as shape
    from admin1
    group by all
)

select * from in_units
union all
select code, null, coalesce(st_difference(countries.shape, covered.shape), countries.shape)
from countries
left join covered using (code);

-- Clipping to a row of cells first keeps the clip to each cell quick.
create table clipped as
with parts as (
    select country, admin1_id, unnest(st_dump(shape)).geom as part from divisions
),

part_rows as (
    select
        *,
        unnest(range(
            floor((st_ymin(part) + 90) * 2)::int, ceil((st_ymax(part) + 90) * 2)::int
        )) as cell_row
    from parts
),

slices as (
    select
        country,
        admin1_id,
        cell_row,
        unnest(st_dump(st_intersection(
            part, st_makeenvelope(-180, cell_row / 2 - 90, 180, cell_row / 2 - 89.5)
        ))).geom as slice
    from part_rows
),

slice_cells as (
    select
        *,
        unnest(range(
            greatest(floor((st_xmin(slice) + 180) * 2)::int, 0),
            least(ceil((st_xmax(slice) + 180) * 2)::int, 720)
        )) as cell_column
    from slices
    where st_area(slice) > 0 and cell_row between 0 and 359
)

select
    country,
    admin1_id,
    cell_row * 720 + cell_column + 1 as gid,
    st_union_agg(st_collectionextract(st_intersection(slice, st_makeenvelope(
        cell_column / 2 - 180, cell_row / 2 - 90, cell_column / 2 - 179.5, cell_row / 2 - 89.5
    )), 3)) as shape
from slice_cells
group by all;

-- An outline can miss an islet or a harbour town.
create table cells as
select country, gid from clipped
union
select
    country,
    least(floor((st_y(point) + 90) * 2), 359)::int * 720
    + least(floor((st_x(point) + 180) * 2), 719)::int + 1
from towns
where country in (select code from units)
order by all;

-- Coordinates on a binary grid have short mantissas, which compress well.
create macro coarsened(shape, tolerance, steps) as st_normalize(st_reduceprecision(
    st_makevalid(st_simplifypreservetopology(shape, tolerance)), 1 / steps
));

create table tiles as
with polygons as (
    select
        * exclude (shape),
        st_area(shape) > 0.25 - 1e-9 as is_whole,
        unnest(st_dump(coarsened(shape, 0.002, 1024))).geom as polygon
    from clipped
)

select gid, country, admin1_id, if(is_whole, null, st_aswkb(polygon)::blob) as wkb
from polygons
where st_area(polygon) > 0
order by all;

create table outlines as
select code as country, st_aswkb(coarsened(shape, 0.002, 1024))::blob as wkb
from countries
order by code;

create table borders as
with shapes as (
    select 'country' as level, code as country, null as admin1_id, shape from countries
    union all
    select 'admin1', code[:2], code, shape from admin1
    union all
    select 'admin1', iso_a2, null, shape
    from provinces
    where coalesce(admin1, '') not in (select code from admin1)
        and iso_a2 in (select code from units)
),

simplified as (
    select
        * exclude (shape),
        st_reduceprecision(
            st_makevalid(st_simplifypreservetopology(shape, 0.02)), 1 / 256
        ) as shape
    from shapes
)

select level, country, admin1_id, st_aswkb(shape)::blob as wkb
from simplified
where not st_isempty(shape)
order by all;
