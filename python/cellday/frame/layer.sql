select nullif(layers[1].geometry_fields[1].crs.wkt, '') as crs
from st_read_meta(?)
