# Team NoConflict's third system (appendix A): also without the pandemic and foreign news.
extends: noconflict
select:
  keywords:
    exclude: [Coronavirus (2019-nCoV), Quarantines, Hong Kong Protests (2019)]
  section:
    include: [U.S., Politics, New York]
  desk:
    exclude:
      [Arts & Leisure, Gender, Investigative, Special Sections, Sports, Science, Magazine,
       Video, Podcast, News Desk, Washington, Politics, Foreign]
