# cellday's own recipe. It needs no model.
detect:
  lexicon: protest
  least_score: 4
  # The New York Times' own tag for the subject.
  hints: Demonstrations, Protests and Riots
place:
  sources: [gazetteer, original, geotag, tags, section]
  mentions: all
  least_certainty: 0.6
  sections:
    U.S.: United States
    New York: New York City, New York, US
date: {source: text, spans: true, local: true}
