"""A study's frame and numbers in words."""

from pathlib import PureWindowsPath

from cellday.common.plurals import counted
from cellday.display.queries import Record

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


def frame_in_words(study: Record) -> dict[str, str]:
    if study["zones"] is None:
        units = f"{counted(study['cell_count'], 'cell')} of {study['cell_degrees']:g}°"
    elif study["zones"] == "admin1":
        units = f"{counted(study['cell_count'], 'zone')}, each a state or region"
    else:
        units = f"{counted(study['cell_count'], 'zone')} of {file_name(study['zones'])}"
    steps = counted(study["step_count"], study["time_unit"])
    return {
        "Area": f"{study['area']}; {units}",
        "Period": f"{study['start_date']} to {study['end_date']}; {steps}",
    }


def decimal(value: float | None, digits: int = 3) -> str:
    return UNDEFINED if value is None else f"{value:z,.{digits}f}".replace("-", "−")


def digits_of(measure: str, value: float | None) -> int:
    """Over many empty cell-days, three digits would round every error alike."""
    return 5 if measure.endswith("rmse") and value and value < 0.01 else 3
