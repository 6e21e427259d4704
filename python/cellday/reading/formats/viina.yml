# Violent Incident Information from News Articles, on the war in Ukraine.
recognised_by:
  - [event_id_1pd, date]
  - [event_id, date, GEO_PRECISION, GEO_API]
columns:
  id: [event_id, event_id_1pd]
  date: date
  latitude: latitude
  longitude: longitude
  city: asciiname
  admin2: ADM2_NAME
  admin1: ADM1_NAME
  text: text
  url: url
missing: [NA]
precision_column: GEO_PRECISION
precision_codes: {STREET: coordinates, ADM3: city, ADM2: admin2, ADM1: admin1}
# A report has a yes or no for each of its classifier's labels. The last yes wins.
corrections:
  - {where: t_mil_b = 0, set: {type: not military}}
  - {where: t_arrest_b = 1, set: {type: arrest}}
  - {where: t_aad_b = 1, set: {type: battle, subtype: air defence}}
  - {where: t_raid_b = 1, set: {type: battle, subtype: raid}}
  - {where: t_ied_b = 1, set: {type: battle, subtype: explosive device}}
  - {where: t_firefight_b = 1, set: {type: battle, subtype: firefight}}
  - {where: t_armor_b = 1, set: {type: battle, subtype: armour}}
  - {where: t_artillery_b = 1, set: {type: battle, subtype: artillery}}
  - {where: t_airstrike_b = 1, set: {type: battle, subtype: air strike}}
  - {where: t_uav_b = 1, set: {type: battle, subtype: drone}}
  - {where: a_rus_init_b = 1, set: {actor: Russia}}
  - {where: a_ukr_init_b = 1, set: {actor: Ukraine}}
  - {where: a_rus_init_b = 1 and a_ukr_init_b = 1, set: {actor: Russia;Ukraine}}
type_schemes: {"*": viina}
