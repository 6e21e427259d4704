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
  Buenos Aires, Ciudad Autónoma de Buenos Aires, AR: [Buenos Aires]
  Kyiv, Kyiv City, UA: [Kiev]

# Sites that stand for their town, after a preposition.
landmarks:
  Washington, District of Columbia, US:
    [White House, Lafayette Square, Lafayette Park, Lincoln Memorial, National Mall,
     Capitol Hill]
  New York City, New York, US: [Times Square, Foley Square, Zuccotti Park]
  London, England, GB: [Trafalgar Square, Parliament Square, Downing Street]
  Moscow, Moscow, RU: [Red Square, Pushkin Square]
  Istanbul, Istanbul, TR: [Taksim Square]

# Places only when written in capitals.
acronyms:
  {US: United States, USA: United States, UK: United Kingdom, LA: Los Angeles,
   UAE: United Arab Emirates, NSW: New South Wales}

# These are no places, but tell which country a story is about.
demonyms:
  {Afghan: AF, Albanian: AL, Algerian: DZ, American: US, Argentine: AR, Armenian: AM,
   Aussie: AU, Australian: AU, Austrian: AT, Bangladeshi: BD, Belarusian: BY, Belgian: BE,
   Bolivian: BO, Brazilian: BR, Brit: GB, British: GB, Briton: GB, Bulgarian: BG,
   Canadian: CA, Chilean: CL, Chinese: CN, Colombian: CO, Cuban: CU, Czech: CZ, Danish: DK,
   Dutch: NL, Ecuadorian: EC, Egyptian: EG, Ethiopian: ET, Finnish: FI, French: FR,
   Georgian: GE, German: DE, Ghanaian: GH, Greek: GR, Haitian: HT, Hungarian: HU,
   Indian: IN, Indonesian: ID, Iranian: IR, Iraqi: IQ, Irish: IE, Israeli: IL, Italian: IT,
   Japanese: JP, Jordanian: JO, Kazakh: KZ, Kenyan: KE, Kiwi: NZ, Kyrgyz: KG, Lebanese: LB,
   Libyan: LY, Malaysian: MY, Mexican: MX, Moldovan: MD, Moroccan: MA, Nepali: NP,
   Nigerian: NG, Pakistani: PK, Peruvian: PE, Philippine: PH, Polish: PL, Portuguese: PT,
   Romanian: RO, Russian: RU, Scot: GB, Scottish: GB, Senegalese: SN, Serbian: RS,
   Slovak: SK, Spanish: ES, Sri Lankan: LK, Sudanese: SD, Swedish: SE, Swiss: CH,
   Syrian: SY, Thai: TH, Tunisian: TN, Turkish: TR, Ugandan: UG, Ukrainian: UA,
   Venezuelan: VE, Welsh: GB, Yemeni: YE, Zimbabwean: ZW}

# The patterns below ignore case. After one of these, a name is where something happened.
leads: >-
  in | near | across | along | through(out)? | around | inside | downtown | central | (mid|up)town |
  (north|south)?-?(north|south|east|west)(ern)? | capital,? |
  (streets|city|town|village|center|centre|capital|parts|heart|suburbs?|outskirts|district|area) of

# These often lead to a building, a street or a government instead.
loose_leads: >-
  at | outside | (in|at|near|outside|across|through|around) (the|an?) |
  (march|descend|converge)(es|s|ed|d|ing)? (up)?on |
  (hit|rock|grip|engulf|flood|fill|pack|cram|throng|storm|block|shake|roil|paraly[sz]e|cripple)(s|d|ed|ped)? |
  sweeps? | swept |
  shook | spreads? to | (erupt(s|ed)?|spreads?|streets|cities|protests|rallies) from

# Before one of these, a name says where they are: Portland police.
crowds: >-
  police | cops? | protest[eo]rs? | demonstrators | rioters | marchers | activists |
  students | residents | locals | crowds? | erupts | (is )?(hit|rocked|gripped) by |
  (teachers|nurses|doctors|lawyers|workers|drivers|traders|farmers|youths|women)
  (protest|march|rally|strike|stage|hold|block|walk|go on|take)

# Before one of these it may: the Leeds riot.
labelled: >-
  protests? | demonstrations? | demos? | rall(y|ies) | march(es)? | riot(s|ing)? | unrest |
  vigils? | sit-ins? | walk-?outs? | clashes | violence | disorder | chaos | streets |
  suburbs? | city cent(re|er) | city hall | cbd | tensions | mayor | officers

# So may these, with a word or two between: a Leeds asylum seeker hotel.
sites: >-
  hotels? | buildings? | headquarters | offices? | home | stores? | shops? | airport |
  station | campus | courthouse | factory | bridge | mosque | museum | gallery | monument |
  statue | precinct | neighbou?rhood | square | highway | freeway | motorway | hq |
  memorial | palace | mall

# Once a sentence has said where, the places after one of these are the protest's cause.
turns_to_cause: >-
  after | amid | over | against | follow(ing|s|ed) | about | despite | (sparked|inspired) by | demanding |
  (solidarity|support) (with|of|for) | to (protest|demand|denounce|oppose) | ahead of |
  as(?! .*(protest|riot|loot|march|rall|demonstr|clash|unrest|crowd|thousands|hundreds))

# After this, a town may be what is claimed, so the document's own town is preferred.
claims: >-
  \w+ed\b.* (demand(ing)?|call(ing)? for|(solidarity|support) (with|of|for)|against|over|to (protest|denounce|oppose|condemn))( [\w'-]+){1,4} in

# A force that only speaks is no setting. Its area may also have a namesake abroad.
speakers: >-
  police( force| department)?( has| have| had)?( \w+ly| later| also)?
  (said|says?|told|confirm\w+|added|warn\w+|urge[sd]?|appeal\w+|describe[sd]|spokes\w+)

# After this, a name with no preposition of its own is what the protest is about.
about: >-
  (against|over|about|solidarity with|support (of|for)|condemn\w*|denounc\w+)( [a-z'-]+){0,2} |
  (^|(protest|riot|march|rall|demonstr|vigil)\w* .*)(after|following|amid)( [\w'-]+){0,2}

# Beside one of these, "the Leeds protests" may be anywhere.
widespread: across | nationwide | worldwide | cities | around the (country|world|nation)

# Before one of these, a name labels an affair: in the Leeds murder case.
affairs: ([\w-]+ )?case | killing | shooting | rape | verdict | massacre | bombing

# After this, a name tells where the cause of a protest lay, or is a person's or a side's.
not_after: >-
  (death|killing|murder|shooting) of [^.,;]{3,30} in |
  (against|over|condemn\w*|denounc\w+) ([a-z]+ ){0,2}(attacks?|violence|killings?|murders?|rapes?|deaths?|crackdown|atrocities|arrests?|lynching|firing|clashes|riots)( (on|of|against)( [\w'-]+){1,3})? in |
  (release of|mourn\w*|justice for)( [\w'-]+){1,3} (held|jailed|detained|arrested|killed) in |
  (war|genocide|ceasefire|cease-fire|bombing|bombardment|offensive|invasion|airstrikes?|actions|operations?|conflict|massacre) in |
  (who (lives?|works?|stud(y|ies))|based|born|grew up) in | according to | spokes\w+ for |
  , an? ([\w-]+ ){0,3}(student|teacher|nurse|doctor|lecturer|professor|worker|owner|resident|pensioner|councillor|lawyer|\w+ist) in |
  (mr|mrs|ms|dr|gov|sen|rep|gen)\.? | president | mayor | senator | lord | prince(ss)? |
  from | pro- | anti- | free | university of

# Before one of these, as written here, a name is part of a longer one.
not_before: >-
  Street St Avenue Ave Boulevard Blvd Road Drive Square Park Plaza Center Centre Station
  Hotel River Hall University College United Post Times Inquirer Tribune Herald Journal
  Globe News Agreement Accord Convention County Township Embassy embassy consulate

# Words that have a capital, even after `in`, and are no town unless a state follows.
# Other common words are known by how often English uses them.
not_places: >-
  january february march april may june july august monday friday sunday christmas easter
  asia africa europe arab english union university college church court congress senate
  parliament capitol federal republic national central north south east west northern
  southern eastern western center capital city town state pride commonwealth cathedral
  valley trump floyd downtown midtown uptown sparks

# Places that protests elsewhere are named for, so that a Gaza protest is not in Gaza.
causes: gaza rafah jerusalem hiroshima

# Names of people too, which are places only after a preposition or before a crowd.
personal_names: >-
  adelaide alexandria allen aurora austin barry carmen carter chad charlotte clinton cary
  columbia columbus davis eugene elizabeth florence gary garland gilbert hamilton
  henderson irving jackson jordan kent lafayette lincoln lowell madison mercedes
  montgomery murray nelson norman obama regina salvador santos sofia tyler victoria
  warren wilson alexandra ann bell bo brandon bush diana kennedy leon milton nancy newton
  richardson sandy vladimir george taylor martin david mary

# Newspapers' short forms of US states. Postal codes are known besides.
states:
  {Ala: Alabama, Ariz: Arizona, Ark: Arkansas, Calif: California, Colo: Colorado,
   Conn: Connecticut, Del: Delaware, Fla: Florida, Ill: Illinois, Ind: Indiana, Kan: Kansas,
   Mass: Massachusetts, Mich: Michigan, Minn: Minnesota, Miss: Mississippi, Mont: Montana,
   Neb: Nebraska, Nev: Nevada, Okla: Oklahoma, Ore: Oregon, Tenn: Tennessee, Tex: Texas,
   Wash: Washington, WVa: West Virginia, Wis: Wisconsin, Wyo: Wyoming}
