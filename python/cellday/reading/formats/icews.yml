# The Integrated Crisis Early Warning System's coded events.
recognised_by:
  - [Event Date, CAMEO Code]
quoting: false
has_record_ids: true
columns:
  id: Event ID
  date: Event Date
  latitude: Latitude
  longitude: Longitude
  city: City
  admin2: District
  admin1: Province
  country: Country
  type: CAMEO Code
  text: Event Text
date_order: month_first
missing: [NA]
# An event known only to its country has the capital's coordinates.
precision_from_names: true
type_schemes: {CAMEO Code: cameo}
