select
    kept_rows.event_key,
    wanted.field,
    case wanted.field
        when 'type' then kept_rows.type
        {%- for field in carried_fields() %}
            when '{{ field }}' then cast(kept_rows.{{ field }} as varchar)
        {%- endfor %}
        else kept_rows.attributes[wanted.field]
    end as value,
    {{ folded('value') }} as folded_value
from {{ ref('int_kept_rows') }} as kept_rows
cross join {{ ref('stg_fields') }} as wanted
where folded_value is not null
