# Submissions to the CASE 2021 shared task on protest event lists.
layout: [id, city, region, country, date, source]
least_columns: 5
# Names, not numbers: another table's fifth column may hold dates too.
patterns:
  city: &name '(?![-+]?[\d.,]*\d$).*'
  region: *name
  country: *name
# With this name, a file is read by position even under a header of the team's own.
file_name: '(?i)submission\.'
columns:
  id: id
  date: date
  city: city
  admin1: [region, state]
  country: country
  url: source
