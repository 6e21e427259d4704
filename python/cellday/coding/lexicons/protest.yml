# English reports of protests, demonstrations and riots. The weights are set by judgement,
# so that a score of 4 takes an event word and a clear sign that something happened.
language: en
terms:
  protesters: >-
    protest[eo]rs? | demonstrators? | marchers | rioters? | picketers | looters |
    agitators | strikers | counter-?protest[eo]rs? |
    (striking|rioting|protesting) (workers|teachers|miners|students|doctors|nurses|youths|mobs?|\w+ers)
  protest: >-
    protests? | demonstrations? | rall(y|ies) | marches | riots? | rioting | sit-ins? |
    die-ins? | vigils? | pickets? | walk-?outs? | dharnas? | gheraos? | (road|rail|rasta) roko | bandh | hartal |
    civil disobedience | demos | demo (in|at|outside|against|turns) |
    (general|hunger|nationwide|national|mass|labou?r|climate|indefinite|warning) strikes? |
    (workers|employees|teachers|miners|doctors|nurses|drivers|students|staff|women)'? ~5 strikes? |
    on strike | strike action | \w+-(hour|day) strikes? | day of the strike |
    (a|the|peaceful|protest|silent|mass|pride|solidarity|women's|opposition|matter|blm|slow|weekend|\w+day's|(anti|pro)-\w+) march
  protested: >-
    protest(ed|ing) | demonstrat(ed|ing) | rall(ied|ying) | march(ed|ing) | rioted |
    picket(ed|ing) | (took|taken?|takes|taking|return(ed)?|pour(ed)?) (in|on)?to (the )?streets? |
    (fill(ed)?|flood(ed)?|pack(ed)?|throng(ed)?) (the )?streets | (went|go|goes|gone|going|are|were|been) on ~3 strike |
    (students|teachers|workers|nurses|doctors|staff) walk out |
    walked (off the job|out of (class|school|work)\w*) | chant(ed|ing) | downed tools |
    gather(ed)? ~12 (in (support|solidarity)|to (demand|denounce|oppose)|demanding) |
    <people> demonstrate | <blocked> ~12 (demanding|demand) |
    march (against|for|through|on|across|at|in|over|along|to|turns|ends|draws) |
    <campaigners> ~2 <direct_action>
  campaigners: activists | campaigners | eco-\w+s | mobs?
  direct_action: >-
    block(s|ed|ing|aded?)? | glued? | chain(ed)? | storm(s|ed)? | occup(y|ied) | spray(ed)? |
    daub(ed)? | disrupt(ed)? | interrupt(ed)? | climb(ed)? | scaled? | torch(es|ed)? |
    rampaged? | clash(es|ed)? | descend(s|ed)? | sat down | unfurl(ed)? |
    thr[eo]w (\w+ )?(soup|paint|powder|eggs)
  blocked: >-
    (block(ed)?|blockaded?|barricaded?|obstructed|after blocking) ~3 (roads?|routes?|streets?|highways?|traffic)
  groups: >-
    people | crowds? | thousands | hundreds | dozens | scores | activists? | supporters |
    students | workers | farmers | residents | women | teachers | youths? | citizens |
    members | campaigners | opponents | opposition | employees | nurses | doctors |
    lawyers | villagers | locals | migrants | unions? | drivers | traders | families |
    relatives | groups? | staff | fans | mobs? | thugs | monks | \d+,000
  people: <groups> | \w{3,}(ers|ors|ants|ents|ists|ees|men|ans) | \w+ese | \w+is
  acted: >-
    <protested> | gather(ed|ing)? | assembled | massed | converged? | camp(ed)? |
    clash(ed|ing)? | block(ed|ing|aded)? | storm(ed|ing)? | occup(y|ied) | surround(ed)? |
    thr[eo]w(ing|n|s)? | hurl(ed|ing)? | pelt(ed)? | set (fire|ablaze|up) | torch(ed)? |
    burn(ed|t)? | smash(ed)? | toppled? | t(ore|ear) down | pull(ed)? down | breach(ed)? |
    ransack(ed)? | loot(ed)? | def(y|ied|ying) | (turn(ed)?|came) out | staged? |
    h[eo]ld(ing)? | join(ed)? | shout(ed|ing) | yelled | waved | carr(ied|ying) |
    kneel(ed)? | knelt | demand(ed|ing)? | call(ed|ing) for | rally | march | protest |
    demonstrate | chant | fill(ed)? | walked | attacked | broke | vandali[sz]ed | fought |
    battled? | scuffled? | confront(ed)? | faced? off | linger(ed)? | descend(ed)? |
    attack | vandali[sz]e | daub(ed)? | disrupt(ed)? | shut down | flood(ed)? | swarm(ed)? |
    surged? | blockade | t(ake|ook) over | return(ed)? | wave | kneel(ing)? | <direct_action> |
    strip(ped)? | refused? | smash | smear(ed)? | burn | loot | heckled? | boo(ed)? | waving | sang | sat | lined |
    flock(ed)? | show(ed)? up | turn(ed)? up | strike | tr(y|ied) to | lob(bed|bing)? | took part
  weapon: >-
    tear[ -]?gas(sed)? | water cannons? | rubber(-coated)? bullets |
    pepper[ -](spray(ed)?|balls|pellets) | batons? | baton[ -]charged? | lathi[ -]?charged? |
    stun grenades | flash[ -]?bangs?
  policed: >-
    dispers(e|ed|es|ing) | br(eak|oke|oken) up | clash(ed|es|ing)? | scuffle[sd]? |
    open(ed)? fire | fired | shot | beat(en|ing)? | kettl(ed|ing) | suppress(ed)? |
    quell(ed)? | detain(ed|s)? | arrest(ed|s)? | injured | wounded | killed | hurt |
    clear(ed)? | shov(ed|ing) | charged? | push(ed|ing)? back | drag(ged)? | tackled? |
    remov(e|ed) | evict(ed)? | ramm(ed|ing) | arrests
  happened: >-
    erupt(ed|s|ing)? | br(oke|eaks?|oken) out | (took|take|takes|taking) place |
    (was|were|is|are|been|being)( \w+ly)? held | held (in|at|on|outside|across) | staged |
    occurred | happen(ed|ing) | going on | started | under ?way | passe[sd] off | went ahead | shuts? down | descends? | continu(e|ed|es|ing) | spread | swe(ep|pt) | swell(ed)? |
    gr[eo]w | rage[sd]? | flared? | turn(ed|s)? (violent|deadly|ugly) | beg[aiu]n |
    end(ed|s) | dr[ae]ws? | filled | resumed? | persist(ed)? | descended | spiral(ed)? |
    escalated? | rock(ed)? | entered |
    (was|were|remained) (\w+ )?(peaceful|violent|reported) | endures? | is declared |
    paralys(e|es|ed) | got under way | attended by | (descend|turn)(s|ed)? into
  day: >-
    (mon|tues|wednes|thurs|fri|satur|sun)day | today | tonight | yesterday | last night |
    right now | this (morning|afternoon|evening) | overnight | weekend
  month: >-
    january | february | march | april | may | june | july | august | september |
    october | november | december
  event: <protest> | unrest | disorder | looting
  # Protesters in action, as the subject of their own clause.
  live: >-
    <protesters> ~3 (<acted>|<policed>|took|take) | <people> ~4 <protested> |
    <people> ~2 (protest|march|rally|demonstrate|gather(ed)?) | <campaigners> ~2 <direct_action> |
    (hundreds|thousands|dozens|than \d+) ~10 (gathered|crowded|massed) ~8 to protest |
    <event> ~2 (erupt(s|ed)?|br(eaks?|oke) out|sweeps?|swept|spreads?|flare[sd]?|rage[sd]?|rock(s|ed)|turn(s|ed)? \w+|continue[sd]?|persists?|(was|were|is|are) held|took place|went ahead) |
    (day|night) of <event> | <protesters> mark(ed)? | ^<event> in ~2 as |
    (clash(ed|es)?|dispers\w+|<weapon>|fired?|arrest(ed)?) ~2 <protesters>
  still_live: <live>\b.*VETO | VETO.* <live>
  violence: >-
    violen(t|ce) | clash(es|ed)? | chaos | torch(es|ed)? | burn(ed|t|s) | ablaze | on fire |
    thrown | hurl(s|ed)? | molotov | petrol bombs? | vandali[sz](e|es|ed) | injured | hurt |
    shot dead | arrests | arrested | detain(s|ed)? | curfew | peaceful(ly)?
  law: >-
    jail(ed|s)? | imprisoned | sentenc(e|ed|es|ing) | convict(ed|ions?) | trials? | guilty |
    plead(s|ed)? | admit(s|ted) | acquit\w+ | cleared of | indict\w+ | prosecut\w+ |
    (is|are|was|were|been|be|being|\d+) charged | charged (with|over|for|after|in) | charged$ | charging |
    charges | arraign\w+ | held over | on bail | courts? | judges? | jury | verdicts? | lawsuits? | sue[sd]? | suing |
    inquest | inquiry | watchdog | (review|report) finds | probes? | hearings? | committee | subpoena\w* | impeach\w+ |
    testif\w+ | testimony | investigat(ion|ing|ed|es?) | pardon(s|ed)? | suspects? | wanted |
    (years|months) in (prison|jail) | behind bars
  remembrance: >-
    anniversary | commemorat\w+ | remember(s|ed|ing)? | recall(s|ed|ing)? | memories |
    (years?|months?|weeks?|decades?) (on|after|since|later) | documentary | memoir |
    legacy | lessons | aftermath | clean-?up
  # What people do once it is over.
  recovery: >-
    re-?open\w* | rebuil\w+ | repair\w* | (clean|clear|sweep|tidy)(s|ed|ing)? up | fundrais\w+ |
    crowdfund\w+ | donat(ed|ions) | insur(ers|ance) | recovering | (has|have) (spoken|told|described) |
    speaks? (out|of) | tells? (of|how) | relives? | opens up
  damaged: >-
    torched | burn(ed|t)( down| out)? | set (alight|ablaze|on fire) | gutted | damaged | destroyed |
    looted | ransacked | smashed | wrecked | vandali[sz]ed | attacked | targeted | injured | hurt |
    wounded | caught up

  # The terms from here on serve `headlines`. `crowd` is plural: one protester is a story.
  crowd: >-
    (counter-?)?(protest[eo]rs|demonstrators) | marchers | rioters | picketers | agitators |
    (striking|rioting|protesting|agitating) \w+s
  act: <event> | march | demo | stir | agitation | strike
  where: ( (in|at|outside|near|across)( [^ \n]+){1,3})?( (again|still|\w+ly))?
  link: >-
    in | at | on | outside | near | across | through | over | against | for | after | as | amid |
    during | by | to | with | and | demand(ing)? | calling | seeking | despite | ahead of |
    following | <day> | _
  # A noun followed by one of these ends its phrase: not "protest leader" or "riot case".
  end: $ | , \w+ | ( <link>)
  fresh: >-
    fresh | new | more | mass(ive)? | huge | big | large | major | rare | violent | deadly |
    angry | peaceful | silent | street | rival | protest | an? | \w+-[\w-]+ | \w+(ian|ese|ish)
  harmed: >-
    arrested | detained | held | injured | hurt | wounded | killed | dead | shot | beaten |
    attacked | dispersed | tear[ -]?gassed | pepper[ -]sprayed | lathi[ -]?charged | caned |
    removed | dragged | thrown | burn(ed|t) | torched | fired | on fire | ablaze
  trouble: <harmed> | arrests? | clash(es)? | scuffles? | violence | chaos
  force: >-
    dispers(e|es|ed) | br(eaks?|oke) up | clash(es|ed)? with | scuffle[sd]? with | battles? |
    open(s|ed)? fire | shoots? | beats? | kettles? | quells? | charge[sd]? | clear(s|ed)? |
    drag(s|ged)? | removes? | evicts? | push(es)? back | cracks? down on | swarm | confront |
    face off with | foils? | stops? | blocks? | moves? in | <weapon>
  does: >-
    <acted> | light | raid | target | spray | greet | picket | hit | stand off |
    face (off|police) | stop | halt | shut | break | lock | set | dump | mar | interrupt |
    heckle | pelt | torch | topple | ransack | breach | surround | assemble | converge |
    swarm | fight | scuffle | shout | sit | walk | drive | close | cheer | besiege | brawl |
    ambush | tr(y|ied) | attempt
  unfolds: >-
    erupt(s|ed)? | br(eaks?|oke) out | flares? | rages? | rock(s|ed)? | grips? | sweeps? |
    swept | engulfs? | roils? | spreads? | swells? | grows? | escalates? | intensif(y|ies) |
    continues? | resumes? | persists? | enters? | begins? | kicks? off | (gets? )?under ?way |
    t(akes?|ook) place | go(es)? ahead | pass(es)? off |
    turn(s|ed)? (violent|deadly|ugly|chaotic|to|into) | (descends?|spirals?) (on|into) |
    ends? (in|with) | draws? (thousands|hundreds|dozens|crowds?) | blocks? | shuts? |
    disrupts? | halts? | paraly[sz]es? | cripples? | greets? | mars? | marks? |
    (is |was |were )?(held|staged|declared|dispersed)
  to_do: >-
    stage | hold | launch | join | lead | take | go | begin | start | sit | continue |
    resume | intensify | block | hit | disrupt | spark | end | stop | use | clash | attend |
    gather | storm | foil
  stages: >-
    stag(es?|ed) | holds? | launch(es)? | join(s|ed)? | leads? | mounts? | begins? |
    takes? (out|part in) | sits? on | go(es)? on | observes?
  says: >-
    says? | said | tells? | claims? | admits? | den(y|ies) | reveals? | recounts? | describes? |
    slams? | blasts | condemns? | criticis\w+ | criticiz\w+ | defends? | blames? | praises? | hails? |
    backs | thanks | apologi[sz]\w+ | accus\w+ | urges? | warns? | asks? | orders? | ordered | wants? |
    vows? | threatens? | reacts? | responds? | speaks? | mocks? | calls on | shows? | finds?

event_words: >-
  <protesters> | <protest> | <protested> | <weapon> | <blocked> | unrest | looting | looted |
  crowds? | gather(ed)? (outside|in front of) | barricades | burn(ed|t|ing) (tyres|tires)

# Other senses of the event words.
ignore:
  - (in|on|of|since|until|last|this|early|late|by|from|mid|\d\d?(st|nd|rd|th)?)[ -]march
  - march \d+
  - (campaign|election|re-election|trump's|his|her|national|pep|car|dakar|market|stocks?) rall(y|ies)
  - (stocks?|shares|markets?|prices?|dollar|oil|gold|index|team) ~1 rall(y|ies|ied|ying)
  - rall(y|ies|ied|ying) (a?round|behind|cry|call|support|from|to win|to beat|attendees|(the|his|her|their) (\w+ )?(base|troops|party|voters))
  - (^|\w+,? )trump rall(y|ies)
  - (political|referendum|campaign-style|victory|comeback) rall(y|ies)
  - (address(es|ed|ing)?|speak(s|ing)? at|spoke at|said at|told) (a|the) rally
  - protest(s|ed|ing)? (his|her|their) innocence | pussy riot
  - demonstrat(ed|ing|ion) (that|how|its|their|his|her|the|an?|of (force|its|the|how))
  - (lodged?|filed?|formal|diplomatic|official|letter of|note of) ~2 protests?
  - protest (note|letter|vote|song|anthem|bill|law|right|movement)s? | rights? to protest
  - (resign(ed|s)?|quit|stepped down) ~3 in protest
  - (troops|soldiers|army|rebels|fighters|militants|forces) ~1 march(ed|ing)
  - (air|drone|missile|rocket|artillery|lightning) strikes?
  - marching (band|orders)
  - (prison|jail) riots?
  - (flag|route|anzac day|victory|funeral) march(es)? | march[ -]past
  - (awareness|bike|cycle|poll|motor|recruitment) rall(y|ies) | (community|town|city) rall(y|ies)
  - <campaigners> (is|are|was|were|been) <direct_action>
  - (cook\w+|product|flying|technology|practical|live) demonstrations?
  - (government|ministry|embassy|diplomats|officials)( has| have| had)? protested
  - march(es|ed)? on (in|to|into|with)
  - riots? ~3 (at|in) ~3 (prison|jail)
  - riot(-like| games| act| of| gear| shields?| vans?)
  - (runs?|ran|running) riot

read_as:
  police: riot (police|cops|squads?|officers) | cops | nypd | lapd | gardai
  # These days are not the event's.
  ago: ago (today|tonight|this (week|weekend|month))
  said: (said|told( [\w']+){1,3}|announced|confirmed|heard|spoke|speaking( [\w']+){0,4}) (on )?<day>

evidence:
  names a protest:
    weight: 2
    patterns: <protesters> | <protest> | <protested> | unrest
  people act:
    weight: 2
    patterns:
      - <protesters> ~5 <acted>
      - <people> ~8 <protested>
      - <people> ~3 (protest|march|rally|demonstrate) (against|for|in|over|across|outside|through|on|to|at)
      - (thousands|hundreds|dozens|scores|crowds?) ~4 <protesters>
      - (some|about|around|than|least|nearly|over) \d[\d,]* ~2 <protesters>
      - (thousands|hundreds|dozens) (protest|march|rally|demonstrate)
      - <people> protest
      - '[a-z]{3,}s (march|rally|demonstrate) (against|through|outside)'
      - (thugs|youths|yobs|hooligans) ~2 <direct_action>
      - <campaigners> ~2 <direct_action>
      - (sea|line|group|throng) of ~2 <protesters>
      - (met|greeted|lined|confronted|heckled|interrupted|disrupted|shouted down) (by|with) ~3 <protesters>
      - <people> ~2 attended ~4 <protest>
      - (leads?|enters?) ~3 <protest>
      - (holds?|holding|held (an?|their|mass\w*|\w+s)|stag(e|ed|es|ing)|join(ed|ing)?|attend(ing)?|organi[sz]ed|led|launched|part in|participated in) ~4 <protest>
      - (gather(ed|ing)?|assembled|turned out|came out|blocked|crowded|show(ed|ing) up) ~12 (to|in) (protest|demand|denounce|oppose)
  a crowd makes its claim:
    weight: 1
    patterns:
      - <people> ~6 (gather(ed)?|assembled|massed|blocked|blockaded|barricaded|stormed)
      - (placards|banners|slogans|burn(ed|t|ing) (tyres|tires)|barricades)
  with a claim:
    weight: 1
    patterns:
      - (<protest>|<protested>|<protesters>) ~6 (against|demand(ing)?|calling for|in (support|solidarity))
      - to (protest|demand|denounce) | in protest (of|at|over|against)
      - demanding
  police act:
    weight: 2
    patterns:
      - (<policed>|<weapon>) ~6 (<protesters>|crowds?)
      - <protesters> ~5 (<policed>|<weapon>)
      - (dispers\w+|br(eak|oke) up|suppress(ed)?|attacked|<weapon>) ~5 <protest>
      - <policed> ~6 (during|at|in|as) ~4 <protest>
      - <protest> ~8 (dispersed|broken up|<weapon>)
  it is rough, or said not to be:
    weight: 1
    patterns:
      - <violence> ~6 (<event>|<protesters>)
      - (<event>|<protesters>) ~6 <violence>
  it is told as done:
    weight: 1
    patterns: protested | rioted | picketed | marched (to|through|in|on|against)
  it is the subject:
    weight: 1
    patterns: ^(\w+ )?(<protest>|unrest) (in|at|outside|across|against)
  many come:
    weight: 2
    patterns: (thousands|hundreds|dozens|\d+,000) ~2 (flood|turn (out|up)|turned (out|up)|gather|join|attend|pack|fill|took part|take part)\w*
  crowd control:
    weight: 1
    patterns: <weapon>
  police use it:
    weight: 3
    patterns: (police|forces|officers|troops) ~6 <weapon>
  it takes place:
    weight: 2
    patterns:
      - (<protest>|unrest|looting) ~5 <happened>
      - (day|night|week|weekend)s? of ~2 (<protest>|unrest)
      - (hit|rocked|gripped|paraly[sz]ed|marked) (by|with) ~3 <protest> | declar(e|es|ed) (an? )?riot
  on a day:
    weight: 1
    patterns:
      - (<protest>|<protested>|<protesters>) ~8 <day>
      - <day> ~4 (<protest>|<protested>|<protesters>)
  at a place:
    weight: 1
    patterns:
      - (<protest>|<protested>|<protesters>|unrest) (in|at|outside|near|across|through|downtown|here)
      - (during|at|in) ~3 <protest>
  as background:
    weight: -1
    patterns:
      - (amid|following|since|aftermath of|wake of|response to|handling of|support of|role in|part in|over|about) ~4 (<protest>|unrest)
      - after (the )?(protests|riots|unrest)
  comment and follow-up:
    weight: -2
    patterns:
      - slams? | blasts | condemns? | defends | blames | praises | reveals | claims | accuses |
        apologi[sz]es | tributes | calls to | hunt for | suspended | fury (over|as|at|grows) | opinion | podcast
      - ^(how|why|what|who) | ^\w+,? ~3 who
      - (video|footage|bodycam) (shows|emerges|reveals)
  about one person:
    weight: -1
    patterns: protest[eo]r | rioter | demonstrator
  diplomacy:
    weight: -2
    patterns: >-
      sanctions? | diplomats? | ambassador | expelled | treaty | summoned | house arrest
  markets, games and parades:
    weight: -5
    patterns:
      - (shares|stocks|investors|index) ~6 rally | rally ~8 (shares|stocks|investors|index)
      - protest(s|ed)? ~4 (penalty|referee|umpire|red card|offside)
      - march(ed|ing)? ~12 parade
  electioneering:
    weight: -2
    patterns:
      - rally ~8 (candidate|launch\w* ~2 campaign|campaign trail)
      - (candidate|campaign trail|nominee) ~12 rally
  war and terror:
    weight: -2
    patterns: >-
      suicide (bomb|attack)\w* | bombers? | car bomb | airstrikes? | militants? |
      gunmen | ied | detonated | exploded | blast | shelling | artillery | rocket (fire|attacks?) | rockets |
      insurgents? | chlorine | sarin | (threw|hurled|lobbed|thrown) ~2 grenade |
      grenade (attack|was) | lynch(ed|ing) | abducted | kidnapped | earthquake |
      stampede

# A story that starts slowly, or by looking back, needs one of these to be news.
recent:
  - <day>
  - (have|has|are|is)( been)? (<protested>|gathered|gathering|staged|staging)
  - outside ~2 court(house)?
# In a long article, a sentence with one of these and no recent day tells the background.
earlier:
  - (in|of|during|from|the) ((early|late|mid)[ -]?)?(<month> )?(1[89]|20)\d\ds?
  - <month> (of )?(1[89]|20)\d\d
  - (in|last|that) ((early|late|mid)[ -]?)?(<month>|year|month|summer|winter|spring|autumn)
  - (the|his|her|their) (<month>|jan|feb|aug|sept?|oct|nov|dec) \d\d?(st|nd|rd|th)? ~2 (<event>|attack|insurrection)
  - (years?|months?|weeks|decades?) (ago|earlier|later) | earlier this (year|month|summer) | at the time
  - (over|during) the summer | summer('s| of)? <event>
# A follow-up opens with other news, and has its protest in one of these clauses.
subordinate:
  - (after|when|since|following|that|which|who|whose|<damaged> (by|in|during)) [^,]*
  - as ~2 <protesters> (\w+ed|threw|fought|set)[^,]*
# A writer's own voice, if it comes before anyone is quoted, marks comment or a memoir.
personal:
  - i (am|was|have|had|think|believe|know|\w+ed|saw|grew|don't|can't) | i'(m|ve) | my \w+
  - we (must|need|should|ought|cannot|can't|all) | let's | let us
# Once a text has told its news, a sentence like this gives it no place and no day.
background:
  - ^(it|this|that|they|(the|these)( [\w-]+){1,2})( also| all)? (follow(s|ed)?|(comes?|came) ~4 (after|amid|following|in the wake))
  - (has|have|had) ~8 (protests|demonstrations|rallies|marches|riots|<protested>) ~5 (in recent|(in|over) the (past|last) ~1 (weeks|months?|years?)|in the past)
  # `ignore` has made "in March" a `_`.
  - (<event>|<protested>) (in|at) ~2 ((in|last) <month>|_)
  - ^(in recent|(in|over) the (past|last)) ~1 (weeks|months?|years?)
  - (previous(ly)?|earlier|past) (\w+ )?(protests|demonstrations|rallies|marches|riots) | previously ~2 <protested>

vetoes:
  denied:
    reason: denied
    patterns:
      - (no|not (a|an|one|any)( single)?|without( any)?|\w+n't (see|have|been) any)( (major|further|large|big|new|such|more|other|public|street|signs? of|reports? of|evidence of))* (<event>|<protesters>)
      - (no one|no-one|nobody|none) ~3 (<protested>|turned (up|out)|showed up|came)
      - (not|never|\w+n't)( \w+ly| been| be| to)? (<protested>|protest|march|rally|demonstrate|riot|(hold|held|stage|staged|see|seen) ~2 <event>)
      - (cancel\w*|call(s|ed)? off|postpon\w+|scrap(s|ped)?|ban(s|ned)?|deter|prevent\w*|avert\w*) ~3 (<event>|march)
      - (den(y|ies|ied)|false(ly)?|fake|hoax) ~8 (<event>|<protested>|<protesters>)[^,]*
    unless:
      - <still_live> | despite | def(y|ies|ied|ying) | anyway
      - (peaceful|<protested>|gathered)\b.*VETO
      - (<protest>|<protested>) ~4 (against|after|over|because) ~6 VETO
      - VETO (was|were) (hurt|injured|arrested|detained)
  called off:
    reason: denied
    patterns:
      - (<event>|march) ~10 (not|never|\w+n't|fail(s|ed)? to) (\w+ )?(happen\w*|materiali[sz]\w+|t(ake|aken|ook) place|go(ne)? ahead|held|occur\w*)
      - (<event>|march) ~10 (cancell?ed|called off|postponed|scrapped|averted|(was|were|is|are|been) (banned|a hoax|fake))
    unless:
      - <live> | despite | def(y|ies|ied|ying) | anyway
      - (after|when|because|although) ~6 (cancell?ed|called off|postponed|scrapped|banned)
  only a rumour:
    reason: denied
    patterns:
      - (reports?|rumou?rs?|claims?|posts?|talk) (of|that|about) ~4 (<event>|<protested>|<protesters>) ~10 (false|untrue|not true|unfounded|baseless|wrong|incorrect|denied|debunked)
    unless: <live>\b.*VETO | VETO.* <live>
  announced:
    reason: planned
    patterns:
      - (will|would|could|might|(plans?|planning|threaten\w*|vows?|set|expected|due|prepar\w+|going) to) ~2 (protest|march|rally|demonstrate|riot|gather|descend|take to|(hold|stage|join|attend) ~3 <event>)
      - (planned|upcoming|plans?|planning|threat\w*|(call\w*|brac\w+|prepar\w+|gear\w* up|ready|readies) for|ahead of|fears? (of|over)|warns? of|join us|if) ~4 (<event>|march)( continues?)?
      - <event> (fears|threats?|plans?|warning)
      - (<people>|<protesters>|cities) to (rally|march|hold|stage|descend|gather)
      - ^(\w+ ){0,3}\w+s to protest
    unless:
      - <still_live> | (<protested>|gathered) ~12 VETO
      - (<protest>|<protested>) ~4 (against|over) ~6 VETO
      - (join(ed|s)|attended) ~2 VETO | VETO ~4 (went ahead|took place|drew)
  still to come:
    reason: planned
    patterns:
      - <event> ~6 ((is|are) (planned|expected|scheduled|set|due)|(planned|expected|scheduled|set) (for|to|on|in)|will|tomorrow|next (week|month|\w+day)|to (be held|take place|go ahead))
    unless: <live> | protested | marched | rallied | demonstrated | took to the streets?
  long past:
    reason: recalled
    patterns:
      - (<event>|<protested>) ~4 ((years?|months?|weeks|decades?) (ago|earlier)|last (year|month|summer|winter|spring|autumn|fall))
      - ((years?|months?|weeks|decades?) ago|last (year|month|summer|winter|spring|autumn|fall)('s)?) ~4 (<event>|<protested>|<protesters>)
      - the (1[89]|20)\d\ds? ~2 <event>
      - (arrested|held|injured|shot|killed) (during|in|at) ~4 <event> ~2 (charged|jailed|sues?|dies)
      - (court|jury|jurors|inquest|inquiry|trial|hearing) (hears|heard|(was |were |is )?told)
      - (prosecutors?|indictment|affidavit|court (documents|papers|records)) (say|says|said|allege[sd]?|shows?)
    unless: <live> ~8 <day> | <day> ~4 <live>
  its sequel:
    reason: recalled
    patterns:
      - (in connection with|on suspicion of|for (his|her|their) (part|role) in) ~3 <event> | suspected ~1 (rioters|looters)
      - (to pay|pays|awards?|awarded|compensat\w+) ~5 <protesters>
      - (shar|releas|post|issu|publish)(e|es|s|ed)? ~1 (photos?|images|pictures|cctv) of ~3 (<protesters>|<event>)
      - (that|which) (led to|caused) ~2 <event>
      - (left by|damage (from|caused by)|(clean|clear)(s|ed|ing)? up after) ~2 (<protesters>|<event>)
      - ^(\S+ ){0,3}<protesters> who
    unless: <day> | <live>\b.*VETO
  its aftermath:
    reason: recalled
    patterns:
      - <recovery> ~10 (after|following|since|from|<damaged>) ~4 (<event>|<protesters>)
      - <damaged> (by|in|during|when|as) ~4 (<event>|<protesters>) ~12 (<recovery>|will|(is|are) to|(has|have) (been|now|since|returned|died))
      - ^(\S+ ){1,8}(that|which|who|whose \w+) (was|were|had been) (\w+ly )?<damaged> (by|in|during|when|as) ~4 (<event>|<protesters>)
      - riot-(hit|damaged|torn) ~8 <recovery>
      - (weeks?|months?|years?) (after|since|on from) ~3 (<event>|<protesters>)
    unless: <live>\b.*VETO | (<protest>|<protested>) ~8 VETO | <damaged> ~8 <day> ~8 (will|has|have)
  in court or in memory:
    reason: recalled
    patterns:
      - who .*(<law>|<remembrance>)
      - <law> | <remembrance>
    unless:
      - <live>\b.*VETO
      - (<protest>|<protested>|march) ~4 (against|outside|mark(s|ed|ing)?|demand(s|ing)?|calling) ~8 VETO
      - VETO.* (as|and) ~3 <live>
      - VETO ~8 (sparks?|triggers?|prompts?|draws?|ignites?) ~3 <event>
      - (after|following|on|before|ahead of|outside|mark(s|ing)?) ~8 VETO[^,]*, ~4 <live>
      - VETO[^:]*:.* <live>
      - <live> ~8 <day> | <day> ~4 <live>

# A headline tells news in its main clause. It is a report if that clause has a protest
# as its subject or verb, or sets some harm at one.
headlines:
  reports:
    # Protesters block a road. Students march against fees. Unions stage a sit-in.
    - (<crowd>|looters)(,| and)?( police)?<where> <does>
    - <crowd> ~6 (<protested>|clash|smash|hurl|throw|set fire|torch|storm)
    # After "as", any verb will do. A word that ends in s is a noun.
    - (as|while) ~3 <crowd> [a-z]*[a-rt-z]
    - (<people>|^(\w+ )?\d+)<where> (<protested>|(protest|picket|gherao) \w+|(march|rally|riot|demonstrate|strike|walk out) <link>)
    - as ~2 <people> (protest|march|rally|riot|demonstrate|strike)
    - (thousands|hundreds|dozens|crowds) of ~3 (<protested>|protest|march|rally|demonstrate)
    - \w+ (marches|rallies|demonstrates) (to|through|against|outside)
    - (<campaigners>|thugs|youths)<where> <direct_action>
    - <stages> ~4 <act><end>
    - (thousands|hundreds|dozens|crowds?|\d+,000) ~3 (attend|gather|turn out|flood|fill|pack|cram|hit|descend|block|defy|sit) | <people> <blocked>
    - (blocks?|storms?|surrounds?|occup(y|ies)|burns?|gathers?|shuts?|climbs?|walks? out) .* (in|to) protest
    - with ~2 <crowd>.* (clash|scuffle) | (clash(es)?|scuffles?) ~2 between .*<crowd>
    - (met|greeted|heckled|interrupted|disrupted|confronted|surrounded) (by|with) ~3 (<crowd>|protests?)
    # Protests erupt. Leeds is hit by riots. A third night of unrest.
    - <act>( (in|at|outside|near|across|over|against|by|for)( [^ \n]+){1,5})? <unfolds>
    - <act> hits? ~2 (city|streets|traffic|services|commuters) | <act> hits? \w+<end>
    - (hit|rocked|gripped|paraly[sz]ed) by ~2 <act> | declares? ~3 riot | (erupts?|explodes?) in(to)? ~1 <event>
    - (sparks?|triggers?|prompts?|ignites?) ~2 <event><end>
    - (day|night) of ~2 <event>(<end>| \w+s)
    # Riots in Paris. Mass rally against the law.
    - ^(<fresh> ){0,3}(\w+ )?(<event>|march) ((in|at|outside|near|across) ~2 \w+<end>|against|over)
    # Police disperse protesters. Two are hurt at a protest.
    - <force> ~6 <crowd> | (dispers(e|es|ed)|br(eaks?|oke) up|foils?|<weapon>) ~5 (<event>|march)
    - (arrest(s|ed)?|detain(s|ed)?) ~5 (protest[eo]rs|demonstrators|marchers)<end>
    - (protest[eo]rs|demonstrators|marchers)<where>( are| were)? <harmed> | (arrested|detained|held) for (staging|protesting)
    - (<trouble>|tensions?|<weapon>) ~5 (at|during|in|amid) ~4 (<event>|march)<end>
    - (arrests?|detains?) ~8 during ~4 <event><end>
    - <trouble> ~4 as ~3 <event>
    - (fires?|uses?|deploys?) <weapon>
    - clash(es)? with police | (drives?|rams?|plo(ws?|ughs?)) (through|into) ~4 (<event>|<crowd>) | police (clash|open fire|tear[ -]?gas|lathi[ -]?charge)
  asides:
    # What the news comes after: "after riots in Leeds", but not "after protest turns ugly"
    # or "after a night of riots", which gives the day.
    - (after|following|since|despite) ([^ \n]{3,} |an? ){0,3}(<trouble> (at|in|during) ~3 )?(<event>|march)<end>
    - (after|since|when) ~5 (<crowd>|<people>|<event>|police) (\w+ed|were|was|had|threw|took|shot|broke|held)\b.*?( as |$)
    - (sparked|triggered|caused|led to) .*
    - (days?|weeks?) (after|before|since) .* | after \w+ing .* | <act> continues? to .* | return to work
    - (over|about|for) ([a-z]+ ){0,3}(<trouble>|role|part|\w+ing) (at|in|during|of) .*
    # A label, which leaves the news to the next clause: "Riots in Leeds: shops reopen".
    - ^(<fresh> ){0,2}(<event>|march|violence) (in|at|during|against|over) ~4 \w+\nCOLON
    # What is only said, asked or described.
    - (who|whose|which|that|where|how|why|what|whether|if|<says>) .*?( as |$)
    - (to|will|would|may|might|could|can|should|must|cannot|can't|won't) (\w+ly |not )?<to_do> .*?( as |$)
    # Those who were harmed, as the subject of later news.
    - <harmed> (at|in|during|by|for) [^,\n]*?(<event>|<crowd>|march)( (in|at) ~2 \w+)? (<says>|is|are|was|were|has|have|had|to|will|dies?|gets?|seeks?|faces?|\w+ed)\b.*
    - <crowd> <harmed> (at|in|during|by|for) ~3 (<says>|are|were|have|will|won't|get|seek|face|demand|file|await|appear|remain|regain|freed|released|mourned|named|identified|buried)\b.*
    - (of|for|to) (those|\w+s|man|woman|teen|boy|girl) <harmed> .*
  # Revellers meet the police too, and a rally or a vigil need have no grievance.
  needs:
    - protest\w* | demonstrat\w+ | demos? | riot\w* | unrest | strik\w+ | march\w* | picket\w* | sit-ins? | walk[ -]?outs?
    - dharnas? | gheraos? | roko | bandh | hartal | <campaigners> | to (the )?streets
    - against | demand\w* | oppos\w+ | (anti|pro)-\w+ | (<groups>|\w{3,}ans|\d+)<where> rall(y|ied) | rall(y|ies) (for|over) | <protesters>
  never:
    - what (we|you|to) (know|need) | explain(ed|er|s) | timeline | fact[ -]?check\w* | archives? | throwback | on this day
    - ^(opinion|analysis|comment|editorial|letters?|review|column|podcast|book|study|amnesty|hrw)$
    - ^(is|are|was|were|do|does|did|can|should|will|inside|meet|behind) .*(<event>|<crowd>)
    - bodycam | body cam\w* | cctv | (new|released?|releases) (footage|video) | (footage|video) (shows|emerges|reveals)
    - (calls?|called) off | (ends?|suspends?|defers?|withdraws?|threatens?|announces?|plans?) ~3 <act> | calls? (for )?(\w+ )?<act>
    - ^(\w+ ){0,3}<event> (in|at) ~3 (is|are|was|were|has|have|had|soon) | more (arrested|held|arrests)
    - (<crowd>|police) \w+ed .*, says? | tells? (\w+ )?(court|inquiry|panel)
    - death toll | toll (rises|climbs|reaches|mounts) | booked | fir | (<event>|violence) (case|accused|victims?|fallout) | amnesty | rights group
    # With no verb, a day announces the event.
    - ^(\w+ )?(<event>|march)( (in|at|against|over) ~3 \w+)* (today|tonight|(on|from|this) (<day>|<month>|\w+ \d+))
    - (<event>|march) (planned|expected|feared|banned|called|scheduled|announced|likely|looms?)
    # Crowds that are no protest.
    - inmates | fans (rally|march) | awareness | charity | carnival | mardi gras | rall(y|ies).* (candidate|win|victory)
