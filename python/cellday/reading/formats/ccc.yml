# The Crowd Counting Consortium's compiled files.
recognised_by:
  - [date, locality, state, resolved_locality]
  - [date, locality, state, online]
  - [date, locality, state, valence]
columns:
  date: date
  latitude: lat
  longitude: lon
  city: [locality]
  admin2: resolved_county
  admin1: state
  country: state
  type: [event_type, type]
  subtype: [event_type, type]
  actor: [organizations, actors]
  target: targets
  deaths: participant_deaths
  text: [claims_summary, claims]
  url: source1
more_columns: {deaths: police_deaths}
date_order: month_first
missing: [NA]
# Only crowds on the ground in the US count. INT stands for any place abroad.
where:
  - coalesce(online, 0) <> 1
  - coalesce(state, '') <> 'INT'
  - coalesce(locality, '') not in ('online', 'virtual')
  - coalesce(location, '') not in ('online', 'virtual')
  - not regexp_matches(lower(coalesce(event_type, '')), '^(online|virtual)[^;,]*$')
  - not regexp_matches(lower(coalesce(type, '')), '^(online|virtual)[^;,]*$')
# Territories that ISO 3166 counts as countries of their own.
country_codes: {AS: AS, GU: GU, MP: MP, PR: PR, VI: VI}
default_country: US
# The coordinates are those of the town, or of the state where no town is named.
precision_from_names: true
type_schemes: {"*": ccc}
