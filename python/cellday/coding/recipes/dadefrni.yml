# Team DaDeFrNi (section 4.5): every place that a report names.
detect:
  least_score: null
  # An entailment model stands in for the team's fine-tuned classifier.
  model: cross-encoder/nli-deberta-v3-base
  hypothesis: There was a protest.
place:
  sources: entities
  mentions: all
  min_precision: country
date: {source: publication}
