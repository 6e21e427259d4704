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
  subtype: EventType
  actor: Actor
  text: Claim
  url: Source1
date_order: month_first
missing: [NA]
# Only crowds on the ground in the US count. INT stands for any place abroad.
where:
  - coalesce(StateTerritory, '') <> 'INT'
  - coalesce(CityTown, '') not in ('online', 'virtual')
  - coalesce(Location, '') not in ('online', 'virtual')
  - not regexp_matches(lower(coalesce(EventType, '')), '^(online|virtual)[^;,]*$')
# Empty rows set off the events whose date is uncertain.
has_divider_rows: true
default_country: US
type_schemes: {"*": ccc}
