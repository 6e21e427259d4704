# Where a document's fields are, in a table, a New York Times archive or a tweet. In each
# row the first path with a value wins. A column's name may differ in case, spaces and
# punctuation. A dot leads into a nested value, or is part of a flattened column's name.
fields:
  id: [document_id, id_str, tweet_id, status_id, id, doc_id, article_id, uri, tweet.id_str]
  url: [web_url, url, link, tweet_url]
  date:
    [pub_date, publication_date, published_date, publish_date, date_published,
     published_at, published, created_at, date, datetime, timestamp, time,
     tweet.created_at]
  title: [headline.main, headline.print_headline, headline, headline_text, title]
  summary: [abstract, snippet, summary, description]
  body:
    [extended_tweet.full_text, note_tweet.text, full_text, text, body, content,
     raw_content, article, article_text, lead_paragraph, tweet, tweet_text,
     event_snippet, sentence, message, notes, tweet.full_text]
  keywords: [keywords, tags, subjects]
  locations: [glocations, geo_facet, locations]
  section: [section_name, section]
  desk: [news_desk, desk]
  place:
    [place.full_name, geo.full_name, place, place_name, location, dateline]
  city: [city, town]
  admin1: [admin1, state, province]
  country:
    [place.country_code, geo.country_code, country, country_code]
  # GeoJSON has longitude first.
  latitude:
    [coordinates.coordinates.1, geo.coordinates.coordinates.1, latitude, lat]
  longitude:
    [coordinates.coordinates.0, geo.coordinates.coordinates.0, longitude, lon, lng, long]
  west: [place.bounding_box.coordinates.0.0.0, geo.geo.bbox.0]
  south: [place.bounding_box.coordinates.0.0.1, geo.geo.bbox.1]
  east: [place.bounding_box.coordinates.0.2.0, geo.geo.bbox.2]
  north: [place.bounding_box.coordinates.0.2.1, geo.geo.bbox.3]
  # A reference that is not `retweeted` is a reply or a quotation.
  reference: [referenced_tweets.0.type]

# A retweet holds its original under one of these paths, with these fields.
originals: [retweeted_status, referenced_tweets.0]
original_fields:
  [date, body, place, country, latitude, longitude, west, south, east, north]
