with files as (
    select
        dataset_key,
        dataset,
        sum(read_count) as row_count,
        sum(filtered_count) as filtered_count
    from {{ ref('stg_files') }}
    group by dataset_key, dataset
),

-- By `only_types` and by `min_precision`; `where` is counted with the files.
filtered as (
    select
        dataset_key,
        sum(row_count) as row_count
    from (
        select
            dataset_key,
            row_count
        from {{ ref('int_source_types') }}
        where not is_wanted
        union all
        select
            dataset_key,
            1 as row_count
        from {{ ref('int_source_records') }}
        where status = 'filtered'
    )
    group by dataset_key
),

records as (
    select
        records.source,
        count(*) filter (where records.status = 'duplicate') as duplicate_count,
        count(events.integrated_key) as record_count,
        count(*) filter (where not events.is_compared) as uncompared_count,
        count(*) filter (where events.source_count > 1) as shared_count
    from {{ ref('integrated_records') }} as records
    left join {{ ref('integrated_events') }} as events
        on records.integrated_key = events.integrated_key
    group by records.source
)

select
    files.dataset as source,
    files.dataset_key + 1 as position,
    files.row_count,
    {%- for count in ['duplicate', 'record', 'uncompared', 'shared'] %}
        coalesce(records.{{ count }}_count, 0) as {{ count }}_count,
    {%- endfor %}
    files.filtered_count + coalesce(filtered.row_count, 0) as filtered_count
from files
left join filtered on files.dataset_key = filtered.dataset_key
left join records on files.dataset = records.source
where exists (select 1 from {{ ref('stg_integration') }})
order by files.dataset_key
