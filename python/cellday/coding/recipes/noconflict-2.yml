# Team NoConflict's second system (appendix A): also without the political desks.
extends: noconflict
select:
  desk:
    exclude:
      [Arts & Leisure, Gender, Investigative, Special Sections, Sports, Science, Magazine,
       Video, Podcast, News Desk, Washington, Politics]
