select distinct country from events
where dataset = 'gold' and status = 'scored' and country is not null
