# Team EventMiner's second system (section 4.5): each place and day with enough tweets.
detect:
  least_score: null
  # An entailment model stands in for the team's fine-tuned classifier.
  model: cross-encoder/nli-deberta-v3-base
  hypothesis: There was a protest.
place:
  sources: [geotag, entities]
  mentions: first
date: {source: publication}
thin:
  # The paper does not give the team's number.
  least_reports: 5
  one_per_place_and_day: true
