# Team NoConflict's first system for the New York Times (section 4.5 and appendix A).
fields: summary
select:
  keywords:
    include:
      - Police Brutality, Misconduct and Shootings
      - Attacks on Police
      - George Floyd Protests (2020)
      - Demonstrations, Protests and Riots
      - Black Lives Matter Movement
    exclude: Hong Kong Protests (2019)
  section:
    include: [U.S., Politics, New York, World]
  desk:
    exclude:
      [Arts & Leisure, Gender, Investigative, Special Sections, Sports, Science, Magazine,
       Video, Podcast, News Desk]
  text: {exclude: Hong Kong, fields: [summary, body]}
detect:
  lexicon: null
  language: en
  # An entailment model stands in for the team's fine-tuned classifier.
  model: cross-encoder/nli-deberta-v3-base
  hypothesis: There was a protest.
place:
  sources: [entities, tags]
  mentions: first
  min_precision: admin1
date: {source: text}
