"""Rules, causes, statuses, shares and notes in the page's words."""

import re
from typing import NamedTuple

from markupsafe import Markup

from cellday.common.plurals import counted
from cellday.display.wording import UNDEFINED
from cellday.results.luck import FEWEST_EVENTS
from cellday.study import Rule


class Term(NamedTuple):
    heading: str
    phrase: str


CAUSES = {
    "nothing_near": Term(
        "Nothing near", "the other list has nothing close in place and time"
    ),
    "already_taken": Term(
        "Already taken", "each event that fits is already matched with another"
    ),
    "wrong_date": Term("Wrong date", "an event fits, but is up to a week off"),
    "wrong_place": Term("Wrong place", "an event is on time, but too far away"),
    "wrong_type": Term("Wrong type", "an event fits in all but its type"),
}

# Each phrase completes "these rows are".
STATUSES = {
    "scored": Term("Scored", "counted in the measures"),
    "filtered": Term("Filtered", "left out by the study’s or the format’s filters"),
    "duplicate": Term("Duplicate", "repeats of another row"),
    "bad_date": Term("Bad date", "without a date that can be read"),
    "outside_period": Term("Outside period", "dated outside the period"),
    "bad_coordinates": Term("Bad coordinates", "at no point on Earth"),
    "no_location": Term("No location", "without coordinates or a place name"),
    "place_not_found": Term("Place not found", "at places that were not found"),
    "outside_area": Term("Outside area", "outside the area"),
    "outside_scope": Term(
        "Outside scope",
        "of a kind that the gold list does not cover, so counted neither for nor "
        "against a system",
    ),
}


def note_as_markup(note: str) -> Markup:
    """A note written for a terminal, with its code set as code and no status codes."""

    def in_words(found: re.Match[str]) -> str:
        verb, code = found.groups()
        phrase = STATUSES[code].phrase if code in STATUSES else code.replace("_", " ")
        return f"{'are' if verb == 'are' else 'that are'} {phrase}"

    note = re.sub(r"(?<=\d )(are|with the status) ([a-z]+_[a-z_]+)\b", in_words, note)
    return Markup("").join(
        Markup("<code>{}</code>").format(piece) if number % 2 else piece
        for number, piece in enumerate(re.split(r"`([^`]+)`", note))
    )


def percent(share: float | None) -> str:
    """Only none is 0%, and only all is 100%."""
    if share is None:
        return UNDEFINED
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"


def share_of(count: int, total: int) -> str:
    """A percentage only where there are enough events behind it."""
    if total >= FEWEST_EVENTS:
        return percent(count / total)
    return f"{count} of {total}" if total else UNDEFINED


def rule_in_words(rule: Rule) -> str:
    """It completes "two events may match if they are"."""
    days = counted(rule.days or 0, "day")
    if rule.is_same_event:
        terms = [
            f"within {rule.km:g} km and {days} (more if the gold event is vague)",
            "and not a protest and a battle or assault",
        ]
    elif rule.rule == "weighted":
        terms = [f"under {rule.km:g} km and {days} apart, and the closer the better"]
    else:
        terms = [
            f"within {rule.km:g} km"
            if rule.rule == "window"
            else "alike enough in type, state, district and distance to score "
            f"{rule.threshold:.3g} of 1",
            _dates_in_words(rule, days),
        ]
    return ", ".join(terms + ["of the same type"] * rule.same_type)


def _dates_in_words(rule: Rule, days: str) -> str:
    if rule.days is None:
        return "on any dates"
    if rule.spans:
        return f"with date spans at most {days} apart"
    return f"at most {days} apart" if rule.days else "on the same day"
