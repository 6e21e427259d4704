# Team NoConflict on tweets (section 4.5): place and time from the tweet or its original.
detect:
  lexicon: null
  # An entailment model stands in for the team's fine-tuned classifier.
  model: MoritzLaurer/deberta-v3-base-zeroshot-v2.0
  hypothesis: This text is about a protest, demonstration or riot.
place:
  sources: [original, geotag]
  min_precision: admin1
date: {source: original}
