# The paper's baseline (section 4.3). A lexicon stands in for NEXUS's grammars.
detect: {lexicon: protest, least_score: 3}
place:
  sources: [gazetteer, geotag]
  mentions: nearest
date: {source: publication}
