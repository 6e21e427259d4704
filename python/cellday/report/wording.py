"""A study's frame, rules and numbers in words."""

from pathlib import PureWindowsPath

from cellday.report.queries import Record
from cellday.study import Rule

UNDEFINED = "–"


def file_name(path: str) -> str:
    """The last part of a path from any operating system."""
    return PureWindowsPath(path).name


def unit_words(study: Record) -> dict[str, str]:
    """What the study counts in: `cell`, `day` and `daily`, or their like."""
    step = study["time_unit"]
    return {
        "cell": "cell" if study["zones"] is None else "zone",
        "day": step,
        "daily": "daily" if step == "day" else f"{step}ly",
    }


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def frame_in_words(study: Record) -> dict[str, str]:
    if study["zones"] is None:
        units = f"{counted(study['cell_count'], 'cell')} of {study['cell_degrees']:g}°"
    else:
        units = f"{counted(study['cell_count'], 'zone')} of {file_name(study['zones'])}"
    steps = counted(study["step_count"], study["time_unit"])
    return {
        "Area": f"{study['area']}; {units}",
        "Period": f"{study['start_date']} to {study['end_date']}; {steps}",
    }


def rule_in_words(rule: Rule) -> str:
    if rule.is_same_event:
        return (
            f"within {rule.km:g} km and {counted(rule.days or 0, 'day')} of the gold "
            "event, or more where that is vague, and never a protest with a battle or "
            "an assault" + ", of the same type" * rule.same_type
        )
    if rule.rule == "window":
        terms = [f"within {rule.km:g} km"]
    else:
        terms = [f"scoring {rule.threshold:.3g} or more on type, units and distance"]
    if rule.days is None:
        terms.append("on any dates")
    elif rule.spans:
        terms.append(f"with date spans at most {counted(rule.days, 'day')} apart")
    elif rule.days:
        terms.append(f"at most {counted(rule.days, 'day')} apart")
    else:
        terms.append("on the same day")
    return ", ".join(terms + ["of the same type"] * rule.same_type)


def decimal(value: float | None, digits: int = 3) -> str:
    return UNDEFINED if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def digits_of(measure: str, value: float | None) -> int:
    """Over many empty cell-days, three digits would round every error alike."""
    return 5 if measure.endswith("rmse") and value and value < 0.01 else 3


def percent(share: float | None) -> str:
    """Only none is 0%, and only all is 100%."""
    if share is None:
        return UNDEFINED
    if 0 < share < 0.01:
        return "<1%"
    return ">99%" if 0.99 < share < 1 else f"{share:.0%}"
