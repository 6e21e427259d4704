# Armed Conflict Location & Event Data. Its `region` is a world region, not admin1.
recognised_by:
  - [event_id_cnty, event_date]
  - [event_date, event_type, geo_precision, location]
  - [event_date, sub_event_type, admin1, location]
has_record_ids: true
columns:
  id: event_id_cnty
  date: event_date
  latitude: [latitude, geometry_y]
  longitude: [longitude, geometry_x]
  city: location
  admin2: admin2
  admin1: admin1
  country: country
  type: event_type
  text: notes
missing: [NA]
precision_column: geo_precision
# A town, near a town, a wider area.
precision_codes: {1: city, 2: city, 3: admin1}
