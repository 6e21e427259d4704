-- If not all fit: the largest, then those that name a cell with events.
with chosen as (
    select * from main_towns
    order by
        rank <= $most / 4 desc,
        gid in (select cell_scores.gid from cell_scores) desc,
        rank asc
    limit $most
)

select
    chosen.town,
    coalesce(chosen.admin1, chosen.country) as unit,
    round(chosen.longitude + if(chosen.longitude < $cut, 360, 0), 3) as x,
    round(chosen.latitude, 3) as y,
    positions.position
from chosen
inner join positions on chosen.gid = positions.gid
order by chosen.rank
