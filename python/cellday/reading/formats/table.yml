# Any table with a header. The first name that a file has wins, whatever its case,
# spaces and punctuation, and a column feeds one field only.
# As `cellday export events` writes a publisher's date precision.
date_precision_column: date_slack_days
date_slack_days: {3: 3, 15: 15}
columns:
  id: [event_id, id, warning_id, record_id, uid, event_no]
  date:
    [event_date, date, start_date, date_start, date_of_event, incident_date,
     protest_date, start, event_day, day, datetime, event_time, start_time, timestamp,
     time, datum, fecha, date_yyyy_mm_dd]
  end_date: [end_date, date_end, event_end_date, end]
  latitude: [latitude, lat, event_latitude, decimal_latitude, latitud, breitengrad, y]
  longitude:
    [longitude, lon, lng, long, event_longitude, decimal_longitude, longitud, längengrad,
     x]
  city:
    [city, town, city_name, city_town, locality, village, settlement, municipality,
     ciudad, cidade, ville, stadt]
  admin1:
    [admin1, adm1, admin1_name, adm1_name, state, state_name, state_code,
     state_province, state_territory, provstate, region_state, state_region,
     region_or_state, region_or_state_name, oblast, governorate, region, region_name,
     province]
  admin2: [admin2, adm2, admin2_name, adm2_name, county, county_name, province, district]
  country: [country, country_name, country_code, country_txt, iso2, iso3, país, pais, pays]
  place: [place, place_name, city_st, city_state, location, location_name, address]
  type: [event_type, type, event_category, category]
  subtype: [subtype, sub_event_type, event_subtype, subcategory]
  actor: [actor, actors, actor1, actor_name, perpetrator, perpetrators, side_a]
  target: [target, targets, target1, target_name, actor2, victim, side_b]
  deaths: [deaths, fatalities, killed, nkill, death_toll, total_deaths, dead]
  confidence: [confidence, probability, confidence_score, prob]
  text: [text, notes, description, summary, snippet, headline, title]
  url: [url, source_url, link, urls, first_reported_link]
date_parts:
  date:
    [[start_year, start_month, start_day], [year_start, month_start, day_start],
     [event_year, event_month, event_day], [year, month, day], [iyear, imonth, iday],
     [yyyy, mm, dd]]
  end_date: [[end_year, end_month, end_day], [year_end, month_end, day_end]]
precision_column: precision
precision_codes:
  coordinates: coordinates
  city: city
  admin2: admin2
  admin1: admin1
  country: country
