# Team Handshakes (section 4.5): a multilingual classifier, and the places in the metadata.
detect:
  # The lexicon is English. Only documents that have a place reach the model.
  lexicon: null
  # An entailment model stands in for the team's fine-tuned XLM-RoBERTa.
  model: MoritzLaurer/mDeBERTa-v3-base-mnli-xnli
  hypothesis: There was a protest.
place:
  sources: [geotag, tags]
  mentions: first
  min_precision: admin1
date: {source: publication}
