# The IARPA Mercury Challenge's gold lists and warnings.
recognised_by:
  - [Event_Date, Event_Type, Warning_ID]
  - [Event_Date, Event_Type, Approximate_Location]
  - [Event_Date, Event_Type, GSS_Link]
columns:
  id: [Warning_ID, Event_ID]
  date: Event_Date
  latitude: Latitude
  longitude: Longitude
  city: City
  admin1: State
  country: Country
  type: [Event_Subtype, Event_Type]
  subtype: Event_Subtype
  actor: Actor
  confidence: Probability
  url: [First_Reported_Link, GSS_Link]
precision_column: Approximate_Location
precision_codes: {"true": admin2, "false": city}
type_schemes: {"*": mercury}
