{#- Case plays no part, nor the ".0" that a data frame puts after a code. -#}
{%- set folded = "regexp_replace(lower(trim(value)), '^(-?\d+)\.0$', '\\1')" -%}

with taxonomies as (
    select
        *,
        {{ folded }} as folded_value
    from {{ ref('stg_taxonomies') }}
),

sources as (
    select
        dataset_key,
        dataset,
        min(format) as format
    from {{ ref('stg_files') }}
    group by dataset_key, dataset
),

-- A taxonomy may call a source by its name or, failing that, by its format.
source_names as (
    select
        sources.dataset_key,
        sources.dataset,
        taxonomies.taxonomy,
        case
            when bool_or(taxonomies.source = lower(sources.dataset))
                then lower(sources.dataset)
            when bool_or(taxonomies.source = sources.format) then sources.format
        end as source,
        string_agg(distinct taxonomies.source, ', ' order by taxonomies.source) as known
    from sources
    cross join taxonomies
    group by sources.dataset_key, sources.dataset, sources.format, taxonomies.taxonomy
),

used_values as (
    select distinct
        dataset_key,
        name as taxonomy,
        coalesce(value, '') as value
    from ({{ kept_values() }})
),

folded_values as (
    select
        *,
        {{ folded }} as folded_value
    from used_values
),

categorised as (
    select
        folded_values.dataset_key,
        folded_values.taxonomy,
        folded_values.value,
        list_sort(list(distinct {
            'level': taxonomies.level,
            'level_count': taxonomies.level_count,
            'category': taxonomies.category
        })) as categories
    from folded_values
    inner join source_names
        on
            folded_values.dataset_key = source_names.dataset_key
            and folded_values.taxonomy = source_names.taxonomy
    inner join taxonomies
        on
            source_names.taxonomy = taxonomies.taxonomy
            and source_names.source = taxonomies.source
            and folded_values.folded_value = taxonomies.folded_value
    group by folded_values.dataset_key, folded_values.taxonomy, folded_values.value
),

-- Such a source could pair with nothing, which nobody means.
unlisted_sources as (
    select
        min(concat(
            'The taxonomy ', source_names.taxonomy, ' lists no value that ',
            source_names.dataset, ' has, such as ''', used_values.value, '''. ',
            case
                when source_names.source is null
                    then concat(
                        'Its sources are ', source_names.known,
                        '; give the file one of these names, or add rows for it.'
                    )
                else 'Add rows for its values.'
            end
        )) as message
    from source_names
    inner join used_values
        on
            source_names.dataset_key = used_values.dataset_key
            and source_names.taxonomy = used_values.taxonomy
    anti join categorised
        on
            source_names.dataset_key = categorised.dataset_key
            and source_names.taxonomy = categorised.taxonomy
),

classes as (
    select
        *,
        dense_rank() over (order by taxonomy, categories) as class_key
    from categorised
)

select
    dataset_key,
    taxonomy,
    value,
    class_key,
    unnest(categories, recursive := true)  -- noqa: AL03
from classes
union all by name
select cast({{ refuse('message') }} as varchar) as taxonomy
from unlisted_sources
where message is not null
