# The Global Terrorism Database. `country` and `region` are its own numbers.
recognised_by:
  - [iyear, imonth, iday, country_txt]
  - [iyear, imonth, iday, eventid, provstate]
# Its ids are no key: a spreadsheet rounds their twelve digits, and many become one.
columns:
  id: eventid
  latitude: latitude
  longitude: longitude
  city: city
  admin1: provstate
  country: country_txt
  type: [attacktype1_txt, attacktype1]
  subtype: attacktype1_txt
  actor: gname
  target: targtype1_txt
  deaths: nkill
  text: summary
more_columns:
  actor: [gname2, gname3]
  target: [targtype2_txt, targtype3_txt]
# An unknown day or month is 0, which leaves the row without a date.
date_parts:
  date: [[iyear, imonth, iday]]
missing: [NA, Unknown]
precision_column: specificity
# The town, the smallest unit around it, that unit, the first-order unit, unknown.
precision_codes: {1: city, 2: admin2, 3: admin2, 4: admin1, 5: country}
type_schemes: {"*": gtd}
