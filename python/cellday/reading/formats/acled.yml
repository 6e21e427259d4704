# Armed Conflict Location & Event Data. Its `region` is a world region, not admin1.
# A shapefile cuts each header to ten letters.
recognised_by:
  - [event_id_cnty, event_date]
  - [event_id_c, event_date]
  - [event_date, event_type, geo_precision, location]
  - [event_date, sub_event_type, admin1, location]
  - [event_date, sub_event_, admin1, actor1]
# The export with a row for each actor repeats it.
record_key: id
columns:
  id: [event_id_cnty, event_id_c]
  date: event_date
  latitude: latitude
  longitude: longitude
  city: location
  admin2: admin2
  admin1: admin1
  country: country
  type: event_type
  subtype: [sub_event_type, sub_event_]
  actor: actor1
  target: actor2
  deaths: fatalities
  text: notes
missing: [NA]
precision_column: [geo_precision, geo_precis]
# A town, near a town, a wider area.
precision_codes: {1: city, 2: city, 3: admin1}
date_precision_column: [time_precision, time_preci]
# The day is known, the week, the month.
date_slack_days: {2: 3, 3: 15}
