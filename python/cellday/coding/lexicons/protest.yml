# English reports of protests, demonstrations and riots. The weights are set by judgement,
# so that a score of 3 takes an event word and a sign that something happened.
terms:
  protesters: >-
    protest[eo]rs? | demonstrators? | marchers | rioters? | picketers | looters |
    agitators | strikers | counter-?protest[eo]rs? |
    striking (workers|teachers|miners|students|\w+ers)
  protest: >-
    protests? | demonstrations? | rall(y|ies) | marches | riots? | rioting | sit-ins? |
    die-ins? | vigils? | pickets? | walk-?outs? | dharnas? | bandh | hartal |
    civil disobedience | demos |
    (general|hunger|nationwide|national|mass|labou?r|climate|indefinite|warning) strikes? |
    (workers|employees|teachers|miners|doctors|nurses|drivers|students|staff) ~5 strikes? |
    (a|the|peaceful|protest|silent|mass|pride|solidarity|women's|opposition|matter|blm) march
  protested: >-
    protest(ed|ing) | demonstrat(ed|ing) | rall(ied|ying) | march(ed|ing) | rioted |
    picket(ed|ing) | (took|taken?|takes|taking|returned|poured) (in|on)?to the streets? |
    (filled|flooded|hit|packed|thronged) the streets | (went|go|goes|gone|going|are|were|been) on ~3 strike |
    walked (off the job|out of (class|school|work)\w*) | chant(ed|ing) | downed tools |
    gather(ed)? ~12 (in (support|solidarity)|to (demand|denounce|oppose)|demanding) |
    <blocked> ~12 (demanding|to demand) | march (against|for|through|on|across|at|in)
  blocked: >-
    (blocked|blockaded|barricaded|obstructed) ~3 (roads?|routes?|streets?|highways?|traffic)
  people: >-
    people | crowds? | thousands | hundreds | dozens | scores | activists? | supporters |
    students | workers | farmers | residents | women | teachers | youths? | citizens |
    members | campaigners | opponents | opposition | employees | nurses | doctors |
    lawyers | villagers | locals | migrants | unions? | drivers | traders | families |
    relatives | groups? | \w+ians | \w+ese | \w+is
  acted: >-
    <protested> | gather(ed|ing)? | assembled | massed | converged? | camp(ed)? |
    clash(ed|ing)? | block(ed|ing|aded)? | storm(ed|ing)? | occup(y|ied) | surround(ed)? |
    thr[eo]w(ing|n|s)? | hurl(ed|ing)? | pelt(ed)? | set (fire|ablaze|up) | torch(ed)? |
    burn(ed|t)? | smash(ed)? | toppled? | t(ore|ear) down | pull(ed)? down | breach(ed)? |
    ransack(ed)? | loot(ed)? | def(y|ied|ying) | (turn(ed)?|came) out | staged? |
    h[eo]ld(ing)? | join(ed)? | shout(ed|ing) | yelled | waved | carr(ied|ying) |
    kneel(ed)? | knelt | demand(ed|ing)? | call(ed|ing) for | rally | march | protest |
    demonstrate | chant | fill(ed)? | walked | attacked | broke | vandali[sz]ed | fought |
    battled | scuffled | confront(ed)? | faced off | linger(ed)?
  weapon: >-
    tear[ -]?gas(sed)? | water cannons? | rubber(-coated)? bullets |
    pepper[ -]spray(ed)? | batons? | baton[ -]charged? | lathi[ -]?charged? |
    stun grenades | flash[ -]?bangs?
  policed: >-
    dispers(e|ed|es|ing) | br(eak|oke|oken) up | clash(ed|es|ing)? | scuffle[sd]? |
    open(ed)? fire | fired | shot | beat(en|ing)? | kettl(ed|ing) | suppress(ed)? |
    quell(ed)? | detain(ed|s)? | arrest(ed|s)? | injured | wounded | killed | hurt |
    clear(ed)? | shov(ed|ing)
  happened: >-
    erupt(ed|s|ing)? | br(oke|eaks?|oken) out | (took|take|takes|taking) place | held |
    staged | organi[sz]ed | continu(e|ed|es|ing) | spread | swe(ep|pt) | swell(ed)? |
    gr[eo]w | rage[sd]? | flared? | turn(ed|s)? (violent|deadly|ugly) | beg[aiu]n |
    end(ed|s) | dr[ae]ws? | filled | resumed? | persist(ed)? | descended | spiral(ed)? |
    escalated? | rock(ed)? | entered |
    (was|were|remained) (\w+ )?(peaceful|violent|reported)
  day: >-
    (mon|tues|wednes|thurs|fri|satur|sun)day | today | tonight | yesterday | last night |
    right now | this (morning|afternoon|evening) | overnight | weekend

event_words: >-
  <protesters> | <protest> | <protested> | <weapon> | <blocked> | unrest | looting | looted |
  crowds? | gather(ed)? (outside|in front of) | barricades | burn(ed|t|ing) (tyres|tires)

# Other senses of the event words.
ignore:
  - (in|on|of|since|until|last|this|early|late|by|from|mid|\d\d?(st|nd|rd|th)?)[ -]march
  - march \d+
  - (campaign|election|re-election|trump|trump's|pep|car|dakar|market|stocks?) rall(y|ies)
  - (stocks?|shares|markets?|prices?|dollar|oil|gold|index|team) ~1 rall(y|ies|ied|ying)
  - rall(y|ies|ied|ying) (around|behind|cry|support|from|to win|to beat)
  - demonstrat(ed|ing|ion) (that|how|its|their|his|her|the|an?|of (force|its|the|how))
  - (lodged?|filed?|formal|diplomatic|official|letter of|note of) ~2 protests?
  - protest (note|letter|vote|song|anthem)s?
  - (resign(ed|s)?|quit|stepped down) ~3 in protest
  - (troops|soldiers|army|rebels|fighters|militants|forces) ~1 march(ed|ing)
  - (air|drone|missile|rocket|artillery|lightning) strikes?
  - marching (band|orders)
  - prison riots?
  - riot(-like| games)

evidence:
  names a protest:
    weight: 2
    patterns: <protesters> | <protest> | <protested>
  people act:
    weight: 2
    patterns:
      - <protesters> ~5 <acted>
      - <people> ~8 <protested>
      - <people> ~3 (protest|march|rally|demonstrate) (against|for|in|over|across|outside|through|on|to|at)
      - (thousands|hundreds|dozens|scores|crowds?|\d+) ~4 <protesters>
      - (thousands|hundreds|dozens) (protest|march|rally|demonstrate)
      - (h[eo]ld|holds|holding|stag(e|ed|es|ing)|join(ed|ing)?|attend(ed|ing)?|organi[sz]ed|led|launched|part in|participated in) ~4 <protest>
      - (gather(ed|ing)?|assembled|turned out|came out|blocked) ~12 (to|in) (protest|demand|denounce|oppose)
  a crowd makes its claim:
    weight: 1
    patterns:
      - <people> ~6 (gather(ed)?|assembled|massed|blocked|blockaded|barricaded|stormed)
      - (placards|banners|slogans|burn(ed|t|ing) (tyres|tires)|barricades)
  with a claim:
    weight: 1
    patterns:
      - (<protest>|<protested>|<protesters>) ~6 (against|demand(ing)?|calling for|in (support|solidarity))
      - to (protest|demand|denounce)
      - demanding
  police act:
    weight: 2
    patterns:
      - (<policed>|<weapon>) ~6 (<protesters>|crowds?)
      - <protesters> ~5 (<policed>|<weapon>)
      - (dispers\w+|br(eak|oke) up|suppress(ed)?|attacked|<weapon>) ~5 <protest>
      - <policed> ~6 (during|at|in|as) ~4 <protest>
      - <protest> ~8 (dispersed|broken up|<weapon>)
  crowd control:
    weight: 1
    patterns: <weapon>
  police use it:
    weight: 2
    patterns: (police|forces|officers|troops) ~6 <weapon>
  it takes place:
    weight: 2
    patterns:
      - (<protest>|unrest|looting) ~5 <happened>
      - (day|night|week|weekend)s? of ~2 (<protest>|unrest)
  at a time or place:
    weight: 1
    patterns:
      - (<protest>|<protested>|<protesters>) ~8 <day>
      - <day> ~4 (<protest>|<protested>|<protesters>)
      - (<protest>|<protested>|<protesters>) (in|at|outside|near|across|through|downtown|here)
      - (during|at) ~3 <protest>
  as background:
    weight: -1
    patterns:
      - (amid|following|since|aftermath of|wake of|response to|handling of|support of|role in|part in|over|about) ~4 (<protest>|unrest)
      - (last year|years ago|anniversary)
  still to come:
    weight: -2
    patterns:
      - (<protest>|<protesters>) ~3 (planned|expected|scheduled|will|tomorrow)
      - (plan(s|ned|ning)?|will|threaten(s|ed)?( to)?|call(s|ed)? for|join us) ~3 (<protest>|march)
      - (ban(s|ned)?|cancel\w*|postpone[sd]|called off) ~3 <protest>
  courts and diplomacy:
    weight: -2
    patterns: >-
      sanctions? | diplomats? | ambassador | expelled | sentenced | convicted | on trial |
      charges | charged (with|over|for) | bail | treaty | summoned | house arrest
  war and terror:
    weight: -2
    patterns: >-
      suicide (bomb|attack)\w* | bombers? | car bomb | airstrikes? | militants? |
      gunmen | ied | detonated | exploded | blast | shelling | artillery | rockets? |
      insurgents? | chlorine | sarin | (threw|hurled|lobbed|thrown) ~2 grenade |
      grenade (attack|was) | lynch(ed|ing) | abducted | kidnapped | earthquake |
      stampede
