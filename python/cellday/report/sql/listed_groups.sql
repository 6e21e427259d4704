-- The groups of the gold events in `listed`, in order of key.
select
    dimension,
    group_name
from event_groups
semi join listed on event_groups.event_key = listed.event_key
where not list_contains($hidden, dimension)
order by dimension, event_key
