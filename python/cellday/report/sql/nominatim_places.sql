-- One is enough to owe OpenStreetMap its credit.
select place_key from places
where method = 'nominatim' and latitude is not null
order by place_key
limit 1
