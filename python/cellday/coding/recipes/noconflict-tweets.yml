# Team NoConflict on tweets (section 4.5): place and time from the tweet or its original.
detect:
  lexicon: null
  language: en
  # An entailment model stands in for the team's fine-tuned classifier.
  model: cross-encoder/nli-deberta-v3-base
  hypothesis: There was a protest.
place:
  sources: [original, geotag]
  min_precision: admin1
date: {source: original}
