with sources as (
    select
        dataset as source,
        dataset_key,
        cast(count(*) over () as integer) as source_total
    from {{ ref('stg_datasets') }}
),

-- The lowest order speaks for the event: the finest place, then the source's name.
records as (
    select
        records.*,
        sources.dataset_key,
        sources.source_total,
        coalesce({{ precision_rank('records.precision') }}, 0) * sources.source_total
        + sources.dataset_key as place_order,
        cast(
            coalesce(greatest(records.end_date - records.event_date, 0), 0)
            + 2 * coalesce(records.date_slack_days, 0) as bigint
        ) * len({{ precisions() }}) * sources.source_total + place_order as date_order
    from {{ ref('integrated_records') }} as records
    inner join sources on records.source = sources.source
    where records.integrated_key is not null
),

events as (
    select
        integrated_key,
        count(*) as source_count,
        list_sort(list(dataset_key)) as dataset_keys,
        bool_and(status = 'compared') as is_compared,
        {%- for column in ['event_date', 'end_date', 'date_slack_days'] %}
            arg_min_null({{ column }}, date_order) as {{ column }},
        {%- endfor %}
        {%- for column in [
            'city', 'admin2', 'admin1', 'country', 'latitude', 'longitude', 'precision'
        ] %}
            arg_min_null({{ column }}, place_order) as {{ column }},
        {%- endfor %}
        -- These pass over a record that does not say.
        {%- for column in ['type'] + carried_fields() %}
            arg_min({{ column }}, place_order) as {{ column }},
        {%- endfor %}
        min(deaths) as deaths_low,
        max(deaths) as deaths_high
    from records
    group by integrated_key
),

combinations as (
    select
        used.dataset_keys,
        string_agg(sources.source, ' + ' order by sources.dataset_key)
        filter (where list_contains(used.dataset_keys, sources.dataset_key)) as sources,
        string_agg(
            cast(list_contains(used.dataset_keys, sources.dataset_key) as integer),
            '' order by sources.dataset_key
        ) as capture_history
    from (select distinct dataset_keys from events) as used
    cross join sources
    group by used.dataset_keys
)

select
    events.* exclude (events.dataset_keys),  -- noqa: AM04
    combinations.sources,
    combinations.capture_history
from events
inner join combinations on events.dataset_keys = combinations.dataset_keys
