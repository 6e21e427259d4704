# The Mass Mobilization Project's protests against governments.
recognised_by:
  - [protestnumber, startday, startmonth, startyear]
  - [protesterviolence, startday, startmonth, startyear]
columns:
  id: id
  country: country
  place: location
  type: protesterviolence
  actor: protesteridentity
  text: notes
date_parts:
  date: [[startyear, startmonth, startday]]
  end_date: [[endyear, endmonth, endday]]
missing: [NA]
# A country's year without protests has one row, which is no event.
where: coalesce(protest, 1) <> 0
corrections:
  - where: regexp_matches(lower(location), '^(nation(al|.?wide)|country.?wide)( level|$|;)')
    set: {place: null, precision: country}
type_schemes: {protesterviolence: mass_mobilization}
