with records as (
    select
        event_key,
        list_key,
        record_id,
        is_whole_record,
        concat(file_key, ' ', coalesce(source_file, '')) as download
    from {{ ref('int_kept_rows') }}
    where record_id is not null
),

first_rows as (
    select
        list_key,
        record_id,
        min(event_key) as event_key,
        min_by(download, event_key) as download
    from records
    group by list_key, record_id
    having count(*) > 1
)

select
    records.event_key,
    first_rows.event_key as duplicate_of
from records
inner join first_rows
    on
        records.list_key = first_rows.list_key
        and records.record_id = first_rows.record_id
-- Where a record may have several rows, only a later download repeats it.
where
    records.download <> first_rows.download
    or (records.is_whole_record and records.event_key <> first_rows.event_key)
