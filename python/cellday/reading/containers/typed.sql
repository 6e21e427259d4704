create macro plain_text(cell) as cast(cell as varchar);

-- A geometry in WKB begins with its byte order, 0 or 1, as no text does.
create macro blob_text(cell) as if(
    cell < cast('\x02' as blob), hex(cell), decode(cell, 'replace')
);

-- A file may hold a time that DuckDB would show in this machine's zone.
set global timezone = 'UTC';
