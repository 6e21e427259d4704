-- One driver only: others of GDAL's follow a file's references to the web.
-- A shapefile's text comes as Latin-1, which keeps every byte for decoding later.
select *  -- noqa: AM04
from st_read(
    $path,
    layer := $layer,
    allowed_drivers := [$driver],
    open_options := if($driver = 'GPKG', [], ['ENCODING=ISO-8859-1'])
)
