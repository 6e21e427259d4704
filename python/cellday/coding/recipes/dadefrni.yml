# Team DaDeFrNi (section 4.5): every place that a report names, the largest of homonyms.
detect:
  least_score: null
  # An entailment model stands in for the team's fine-tuned classifier.
  model: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
  hypothesis: This text is about a protest, demonstration or riot.
place:
  sources: entities
  mentions: all
  min_precision: country
date: {source: publication}
