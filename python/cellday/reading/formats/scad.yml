# The Social Conflict Analysis Database. An event has a row for each of its locations.
recognised_by:
  - [eventid, etype, styr, stmo, stday]
has_record_ids: true
columns:
  id: eventid
  latitude: latitude
  longitude: longitude
  city: ilocal
  country: countryname
  type: etype
  text: issuenote
# `startdate` and `enddate` have two-digit years.
date_parts:
  date: [[styr, stmo, stday]]
  end_date: [[eyr, emo, eday]]
missing: [NA, "-99", Unknown, unknown, Nationwide, nationwide]
precision_column: locnum
# 1 to 5 are towns and rural places, 6 a province, 7 nationwide, -99 unknown.
precision_codes:
  {1: city, 2: city, 3: city, 4: city, 5: city, 6: admin1, 7: country, -99: country}
type_schemes: {etype: scad}
