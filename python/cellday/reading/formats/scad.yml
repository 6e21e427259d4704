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
  actor: actor1
  target: target1
  deaths: ndeath
  text: issuenote
more_columns: {actor: [actor2, actor3], target: target2}
# `startdate` and `enddate` have two-digit years.
date_parts:
  date: [[styr, stmo, stday]]
  end_date: [[eyr, emo, eday]]
missing: [NA, "-99", Unknown, Nationwide]
# -9 stands for a whole war, which is no event.
where: coalesce(etype, 0) <> -9
precision_column: locnum
# 1 to 5 are towns and rural places, 6 a province, 7 nationwide, -99 unknown.
precision_codes:
  {1: city, 2: city, 3: city, 4: city, 5: city, 6: admin1, 7: country, -99: country}
corrections:
  # A nationwide event has a row for each place that reports named.
  - where: locnum = 7 and ilocal not in ('nationwide', 'unknown')
    set: {precision: city}
  - {where: locnum = 7 and gislocnum = 6, set: {precision: admin1}}
  # Every row repeats the whole event's toll.
  - {where: sublocal > 1, set: {deaths: null}}
type_schemes: {etype: scad}
