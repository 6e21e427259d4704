detect: {lexicon: protest, least_score: 3}
place:
  sources: [gazetteer, original, geotag, tags, section]
  mentions: all
  sections: {U.S.: United States, New York: "New York City, New York, US"}
date: {source: text, spans: true}
