select
    name,
    kind,
    countries,
    place_count,
    dump_date,
    sha256
from {{ source('gazetteer', 'files') }}
order by name, sha256
