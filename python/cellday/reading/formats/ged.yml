# The Uppsala Conflict Data Program's Georeferenced Event Dataset.
# A shapefile cuts each header to ten letters.
recognised_by:
  - [date_start, where_prec]
  - [date_start, type_of_violence]
record_key: id
columns:
  id: id
  date: date_start
  end_date: date_end
  latitude: latitude
  longitude: longitude
  admin2: adm_2
  admin1: adm_1
  country: country
  type: [type_of_violence, type_of_vi]
  actor: side_a
  target: side_b
  deaths: [best, best_est]
  text: [source_headline, source_hea]
missing: [NA]
precision_column: where_prec
# 2 is near a known point, 5 a fuzzy area such as a river or border, 7 sea or air.
precision_codes:
  {1: coordinates, 2: city, 3: admin2, 4: admin1, 5: admin1, 6: country, 7: country}
# Only at the two finest precisions does this column name a town.
full_name_column: [where_coordinates, where_coor]
full_name_patterns:
  coordinates: &town '(?P<city>.*?)(?: (?:town|village|city))?$'
  city: *town
  admin2: ''
  admin1: ''
  country: ''
type_schemes: {type_of_violence: ged, type_of_vi: ged}
