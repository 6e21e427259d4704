# The Integrated Crisis Early Warning System's coded events.
recognised_by:
  - [Event Date, CAMEO Code]
  - [Event Date, Event Text, Source Name, Target Name]
  - [Event Date, Story ID, Sentence Number]
patterns: {CAMEO Code: '\d+'}
quoting: false
# Some ids name two events, in different years.
record_key: [id, date]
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
  subtype: CAMEO Code
  actor: Source Name
  target: Target Name
  text: Event Text
date_order: month_first
missing: [NA]
# An event known only to its country has the capital's coordinates.
precision_from_names: true
type_schemes: {CAMEO Code: cameo}
