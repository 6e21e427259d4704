-- sqlfluff:dialect:sqlite
-- For a copy of a GeoPackage. GDAL would move each time to UTC, and so some to
-- another day; as text, they stay as written.
pragma writable_schema = on;

update sqlite_master
set sql = replace(sql, ' DATETIME', ' TEXT')
where type = 'table' and name not like 'gpkg%';
