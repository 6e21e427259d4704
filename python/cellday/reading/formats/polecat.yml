# POLECAT, which succeeded ICEWS and codes events by the PLOVER ontology.
recognised_by:
  - [Event ID, Event Date, Event Type, Feature Type]
  - [Event ID, Event Date, Event Type, Event Mode]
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
  type: Event Type
missing: [NA]
precision_from_names: true
type_schemes: {Event Type: plover}
