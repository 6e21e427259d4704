# What the gazetteer lacks to find places in English text.

# Other names of towns, as `town, admin-1, country`.
names:
  New York City, New York, US: [New York, N.Y.C., NYC, N.Y.P.D., NYPD]
  The Bronx, New York, US: [Bronx]
  Washington, District of Columbia, US:
    [Washington, D.C., DC, Washington D.C., Washington DC]
  Los Angeles, California, US: [L.A., L.A.P.D., LAPD]
  Philadelphia, Pennsylvania, US: [Philly]
  Minneapolis, Minnesota, US: [Twin Cities]
  Kyiv, Kyiv City, UA: [Kiev]

# Sites that stand for their town, after a preposition.
landmarks:
  Washington, District of Columbia, US:
    [White House, Lafayette Square, Lafayette Park, Lincoln Memorial, National Mall]
  New York City, New York, US: [Times Square, Foley Square, Zuccotti Park]
  London, England, GB: [Trafalgar Square, Parliament Square, Downing Street]
  Moscow, Moscow, RU: [Red Square, Pushkin Square]
  Istanbul, Istanbul, TR: [Taksim Square]

prepositions: >-
  in at near outside across through throughout around downtown central midtown northern
  southern eastern western inside
prepositional_phrases: >-
  (streets|city|town|village|center|centre|capital|parts|heart|suburbs?) of|capital,?

# After this, a name tells where the cause of a protest lay, or is a person's.
not_after: >-
  (death|killing|murder|shooting) of [^.,;]{3,30} in|(Mr|Mrs|Ms|Dr|Gov|Sen|Rep|Gen)\.?|President|Mayor|Senator

# Before one of these, a name is part of a longer one.
not_before: >-
  Street St Avenue Ave Boulevard Road Square Park Plaza Center Centre Station Hotel River
  Post Times Inquirer Tribune Herald Journal Globe News Agreement Accord Convention County

# Capitalised words that are no place unless a state or country follows.
common_words: >-
  a an the of to in on at as by is it us we he she i me my no not are was all one two man
  men and but for now new over much most many more some same time day days week police
  march may april june july august monday sunday friday union university college church
  court congress senate parliament federal republic national liberty justice freedom
  independence hope peace unity progress opportunity reform deal best pride mass central
  north south east west northern southern eastern western centre center capital city town
  state coast island islands lake lakes river rivers valley plateau delta bay port
  interior oriental littoral maritime upper lower god home street park market mall airport
  hospital front army camp temple mission enterprise surprise normal superior summit
  economy energy power media video live young black white brown green orange trump
  george floyd taylor martin david mary pace bar bay bath sale split reading mobile nice
  york fox wall hall hook gay asia africa europe arab english christmas
  banning barking bend brick bury come date dig dire dome drama fate fleet forest gap goes
  hail hire hit hub imperial jam male metro oral paradise reunion saga salt savage save
  shaping shone sparks spring sunrise sunset tank than tire tours van wedding san
  commonwealth alliance bank battle cathedral celebration chamber change commerce downtown
  early landmark law liberal liberation monument plaza post tower

# Names of people too, which are places only after a preposition.
personal_names: >-
  adelaide alexandria allen aurora austin barry carmen carter chad charlotte clinton cary
  columbia columbus davis eugene elizabeth florence gary garland gilbert hamilton
  henderson irving jackson jordan kent lafayette lincoln lowell madison mercedes
  montgomery murray nelson norman obama regina salvador santos sofia tyler victoria
  warren wilson alexandra ann bell bo brandon bush diana kennedy leon milton nancy newton
  richardson sandy vladimir

# Newspapers' short forms of US states. Postal codes are known besides.
states:
  {Ala: Alabama, Ariz: Arizona, Ark: Arkansas, Calif: California, Colo: Colorado,
   Conn: Connecticut, Del: Delaware, Fla: Florida, Ill: Illinois, Ind: Indiana, Kan: Kansas,
   Mass: Massachusetts, Mich: Michigan, Minn: Minnesota, Miss: Mississippi, Mont: Montana,
   Neb: Nebraska, Nev: Nevada, Okla: Oklahoma, Ore: Oregon, Tenn: Tennessee, Tex: Texas,
   Wash: Washington, WVa: West Virginia, Wis: Wisconsin, Wyo: Wyoming}
