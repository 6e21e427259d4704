# The Crowd Counting Consortium's monthly sheets. Their `Location` is a venue.
recognised_by:
  - [CityTown, StateTerritory]
columns:
  date: Date
  city: CityTown
  admin2: County
  admin1: StateTerritory
  country: Country
  type: EventType
  text: Claim
  url: Source1
date_order: month_first
missing: [NA]
# Empty rows set off the events whose date is uncertain.
has_divider_rows: true
default_country: US
type_schemes: {"*": ccc}
