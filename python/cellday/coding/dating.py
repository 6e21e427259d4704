"""Stage 4: the days that a report's text gives, read against its publication date."""

import re
from bisect import bisect_right
from collections.abc import Callable
from datetime import date, timedelta

from cellday.coding.choosing import distance_to
from cellday.reading.dates import readings

_WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()  # noqa: SIM905
_MONTHS = [
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
]
_NUMBERS = "one two three four five six seven eight nine ten".split()  # noqa: SIM905
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split()  # noqa: SIM905
_SATURDAY = _WEEKDAYS.index("saturday")
# From Wednesday to Friday, "this weekend" is the one to come.
_LATE_WEEKDAYS = range(_WEEKDAYS.index("wednesday"), _SATURDAY)
_LONGEST_SPAN_DAYS = 14
# A day and month up to this far ahead is to come; farther, it is last year's.
_AHEAD_DAYS = 60
# A day with no year and farther back than this is a past event's name: the Jan. 6 riot.
_NEWS_DAYS = 31
# A year or "tomorrow" farther than this from the event words is about something else.
_VAGUE_CHARACTERS = 35

_MONTH = "|".join([*_MONTHS, "sept", *(month[:3] for month in _MONTHS)])
_COUNT = "|".join([r"\d\d?(?:st|nd|rd|th)?", *_NUMBERS, *_ORDINALS])
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_WEEKDAY = "|".join(_WEEKDAYS)
_PHRASE = re.compile(
    rf"""\b(?:
        (?:(?:{_WEEKDAY})(?:\ (?:morning|afternoon|evening|night))?,?\ \(?)?
        (?:(?P<figures>\d{{4}}-\d\d-\d\d|\d\d?/\d\d?/\d\d(?:\d\d)?
            |\d\d?[.-]\d\d?[.-]\d{{4}})
          |(?P<calendar>(?:{_MONTH})\.?\ {_DAY}|{_DAY}\ (?:of\ )?(?:{_MONTH}))\b
            (?!\ (?:people|protesters|miles|km|blocks))(?:,?\ (?P<year>\d{{4}}))?)
      | (?P<tomorrow>tomorrow|next\ (?:week|weekend|month|{_WEEKDAY}))
      | (?P<last>last\ )?(?P<weekday>{_WEEKDAY})
      | (?P<weekend>weekend)
      | (?P<ago>{_COUNT})\ days?\ ago
      | (?P<two_days_ago>day\ before\ yesterday|night\ before\ last)
      | (?P<yesterday>yesterday|last\ night|previous\ night|night\ before|overnight
          |after\ (?:\w+\ ){{0,3}}night(?=\ of\ ))
      | (?P<today>today|tonight|this\ (?:morning|afternoon|evening))
      | (?:in|at|during)\ (?:(?:{_MONTH}|the)\ )?(?P<past>(?:1[89]|20)\d\d)s?
        (?!\ (?:people|protesters|hours|hrs|gmt))
      | (?P<long_ago>last\ (?:year|month|week(?!'s))|earlier\ this\ (?:week|month|year)
          |(?:years?|months?|decades?)\ ago(?:\ today)?
          |(?:in|last)\ (?:(?:early|late|mid)[\ -])?(?P<month>{"|".join(_MONTHS)})
            (?!\ (?:\d\d?(?!\d)|for|against|on\b|to\b|through)))
    )\b""",
    re.VERBOSE,
)
_IN_A_ROW = "(?:(?:straight|consecutive|successive) )?"
_RUN = rf"({_COUNT}) {_IN_A_ROW}(?:day|night)"
_SPAN = re.compile(
    rf"\b{_RUN}s? (?:of (?:\w+ )?(?:protest|demonstrat|march|rall|riot|unrest)"
    rf"|in a row)|\bfor (?:a|the) {_RUN}\b"
)
_NIGHT = re.compile(
    rf"(?<!after )(?<!after a )\b(?:{_COUNT}|another) {_IN_A_ROW}night\b"
)
_TO_COME = re.compile(
    r"\b(?:will|(?:may|could) (?!have)[a-z]+|plans? to"
    r"|(?:is|are) (?:planned|planning|expected|scheduled|set|due)"
    r"|(?:planned|scheduled|set) for|ahead of|upcoming)\b[^.,!?\n]*"
    r"(?<!following )(?<!after )$"
)
_SINCE = re.compile(
    r"\b(?:since|until|by(?: early)?"
    r"|(?:death|killing|murder|shooting) of [^.,;]{3,40}) $"
)
# Round a day, these move it back: "two weeks ago on Monday", "May 30 last year".
_AGO = re.compile(r"\b(?:week|month|year)s? ago,? (?:on |last |this )?$")
_OF_LAST = re.compile(r"(?: of)? last (?:week|month|year)\b(?!['’])")
_FULL_STOP = re.compile(r"(?<!\b[a-z])[.!…]\W*$")
_END_OF_SENTENCE = re.compile(r"\n|(?<=\w{3})[.!?]\s")
_END_OF_CLAUSE = re.compile(rf"{_END_OF_SENTENCE.pattern}| (?=(?:after|following) )")


def names_a_day(text: str) -> bool:
    return bool(_PHRASE.search(text.lower()))


def names_a_run(text: str) -> bool:
    """Whether the text counts days, as in "a third night of protests"."""
    return bool(_SPAN.search(text.lower()))


def local_day(day: date, utc_hour: float, longitude: float) -> date:
    """The day by the sun at that longitude, which is within hours of the clock's."""
    shift = int((utc_hour + longitude / 15) // 24)
    return date.fromordinal(min(day.toordinal() + shift, date.max.toordinal()))


def event_days(
    text: str,
    published: date | None,
    event_positions: Callable[[str], list[int]],
    spans: bool = False,
    has_happened: bool = False,
) -> list[date]:
    """The days of the phrase nearest the event words, or else the publication date.

    There are none for what is to come or long past. With `spans`, a weekend is both
    its days, and "a third night of protests" is three. `has_happened` is for a phrase
    that comes without its sentence.
    """
    lower = text.lower()
    phrases = [
        phrase
        for phrase in _PHRASE.finditer(lower)
        if not _SINCE.search(_before(phrase))
        # "May" and "march" are verbs too.
        and not (
            (phrase["calendar"] or phrase["month"])
            and re.search(r"\bma[ry]", text[slice(*phrase.span())])
        )
    ]
    # "A third night of protests" is mostly told of on the morning after.
    days = [published - timedelta(bool(_NIGHT.search(lower)))] if published else []
    if phrases:
        positions = event_positions(text)
        nearness = _nearness(lower, positions, _END_OF_SENTENCE)
        phrases = [
            one
            for one in phrases
            if _is_relevant(one, *nearness(one.start()))
            # "Protests resume after a night of riots" is about today.
            and not (one[0].startswith("after") and positions[0] < one.start())
        ]
        if phrases:
            # "Shops shut on Monday after rioters struck on Sunday" has two clauses.
            by_clause = _nearness(lower, positions, _END_OF_CLAUSE)
            nearest = min(
                phrases,
                key=lambda one: (nearness(one.start())[0], by_clause(one.start())),
            )
            is_ahead = not has_happened and _means_tomorrow(nearest, published)
            days = [] if is_ahead else _resolve(nearest, published)
    if not spans:
        return days[:1]
    if days and (span := _SPAN.search(lower)):
        count = _count(span[1] or span[2])
        if len(days) < count <= _LONGEST_SPAN_DAYS:
            return [days[-1] - timedelta(back) for back in reversed(range(count))]
    return days


def _before(phrase: re.Match[str]) -> str:
    return phrase.string[max(phrase.start() - 80, 0) : phrase.start()]


def _is_relevant(phrase: re.Match[str], is_apart: bool, gap: int) -> bool:
    if phrase["past"] or phrase["long_ago"] or phrase["tomorrow"]:
        return not is_apart and gap <= _VAGUE_CHARACTERS
    return not (is_apart and _TO_COME.search(_before(phrase)))


def _nearness(
    text: str, positions: list[int], end_of_part: re.Pattern[str]
) -> Callable[[int], tuple[bool, int]]:
    """Whether a position's part lacks an event word, and the gap to the nearest."""
    ends = [end.end() for end in end_of_part.finditer(text)]
    with_event = {bisect_right(ends, position) for position in positions}
    return lambda start: (
        bisect_right(ends, start) not in with_event,
        distance_to(positions, start),
    )


def _means_tomorrow(phrase: re.Match[str], published: date | None) -> bool:
    """On a Friday, the headline "Nurses rally Saturday" is not news of six days ago.

    Prose, which ends in a full stop, says "will" of what is to come.
    """
    if not published or phrase["weekday"] != _WEEKDAYS[(published.weekday() + 1) % 7]:
        return False
    rest_of_line = phrase.string[phrase.start() :].partition("\n")[0]
    return not (phrase["last"] or _FULL_STOP.search(rest_of_line))


def _resolve(phrase: re.Match[str], published: date | None) -> list[date]:
    if phrase["tomorrow"] or phrase["long_ago"] or _TO_COME.search(_before(phrase)):
        return []
    is_moved = _AGO.search(_before(phrase)) or _OF_LAST.match(
        phrase.string, phrase.end()
    )
    if is_moved and not (phrase["figures"] or phrase["year"]):
        return []
    if phrase["figures"]:
        days = set(readings(phrase["figures"]).values())
        return _only_past(days, published, is_sure=len(days) == 1)
    if phrase["calendar"]:
        day = _calendar_day(phrase, published)
        return _only_past({day} if day else set(), published, bool(phrase["year"]))
    if not published:
        return []
    if phrase["past"]:
        return [published] if int(phrase["past"]) >= published.year else []
    if phrase["weekend"]:
        if _before(phrase).endswith("this ") and published.weekday() in _LATE_WEEKDAYS:
            return []
        is_last = _before(phrase).endswith("last ") and published.weekday() >= _SATURDAY
        back = (published.weekday() - _SATURDAY) % 7 + 7 * is_last
        return [published - timedelta(gap) for gap in (back, back - 1) if gap >= 0]
    if phrase["weekday"]:
        back = (published.weekday() - _WEEKDAYS.index(phrase["weekday"])) % 7
        back = back or 7 * bool(phrase["last"])
    elif phrase["two_days_ago"]:
        back = 2
    else:
        back = _count(phrase["ago"]) if phrase["ago"] else bool(phrase["yesterday"])
    return [published - timedelta(back)]


def _only_past(days: set[date], published: date | None, is_sure: bool) -> list[date]:
    """The only reading in the past; in the recent past, unless it is sure."""
    if published:
        oldest = timedelta.max if is_sure else timedelta(_NEWS_DAYS)
        days = {day for day in days if timedelta() <= published - day <= oldest}
    return list(days) if len(days) == 1 else []


def _calendar_day(phrase: re.Match[str], published: date | None) -> date | None:
    try:
        name = re.findall(_MONTH, phrase["calendar"])[0]
        month = [one[:3] for one in _MONTHS].index(name[:3]) + 1
        day = int(re.findall(r"\d+", phrase["calendar"])[0])
        if phrase["year"]:
            return date(int(phrase["year"]), month, day)
        if not published:
            return None
        latest = published + timedelta(_AHEAD_DAYS)
        return date(
            latest.year - ((month, day) > (latest.month, latest.day)), month, day
        )
    except (ValueError, OverflowError):
        return None


def _count(word: str) -> int:
    for names in (_NUMBERS, _ORDINALS):
        if word in names:
            return names.index(word) + 1
    return int(word.rstrip("stndrh"))
