# POLECAT, which succeeded ICEWS and codes events by the PLOVER ontology.
recognised_by:
  - [Event ID, Event Date, Event Type, Feature Type]
  - [Event ID, Event Date, Event Type, Event Mode]
quoting: false
record_key: id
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
  subtype: Event Mode
  actor: Actor Name
  target: Recipient Name
missing: [NA]
precision_from_names: true
corrections:
  - where: >
      "Event Type" = 'PROTEST' and "Event Mode" ilike '%riot%'
    set: {type: riot}
  # As in ACLED, strikes from afar are battles.
  - where: >
      "Event Type" = 'ASSAULT'
      and regexp_matches(lower("Event Mode"), 'heavy.weapons|aerial|drone|explosives')
    set: {type: battle}
  # GeoNames' feature codes: a spot, unless it is a town, a unit or something wide.
  - {where: '"Feature Type" is not null', set: {precision: coordinates}}
  - where: starts_with("Feature Type", 'PPL')
    set: {precision: city}
  - where: regexp_matches("Feature Type", '^(ADM[2-5D]H?|AREA|FRST|ISL|LK|PRK|VAL)$')
    set: {precision: admin2}
  - where: regexp_matches("Feature Type", '^(ADM1H?|ISLS|MTS|PEN|PLAT|PLN|RGN.?|STM)$')
    set: {precision: admin1}
  - where: regexp_matches("Feature Type", '^(PCL.*|TERR|CONT|ZN|DSRT|GULF|SEA|OCN)$')
    set: {precision: country}
  - {where: Country = 'KOS', set: {country: XK}}
type_schemes: {Event Type: plover}
