"""Files whose latitude and longitude have changed places, as their own names show."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from cellday.common import database
from cellday.common.geometry import cell_id
from cellday.places import PlaceOptions, attach_gazetteer, country_code
from cellday.reading.coordinates import swapped
from cellday.reading.options import NAME_FIELDS

SAMPLE_ROWS = 50


class Sample(NamedTuple):
    """Some rows of one file that give both a point and a name."""

    file: str
    headers: tuple[str, str]
    rows: list[dict[str, Any]]


def sample_of(
    file: str, headers: tuple[str, str] | None, events: pa.Table | pa.RecordBatch
) -> list[Sample]:
    """One sample spread over `events`, or none if they hold nothing to compare."""
    names = [name for name in NAME_FIELDS if events[name].null_count < len(events)]
    if not headers or not names:
        return []
    is_named = pc.coalesce(*(events[name] for name in names)).is_valid()
    usable = pc.indices_nonzero(pc.and_(events["latitude"].is_valid(), is_named))
    rows = events.select(["source_row", "latitude", "longitude", *names]).take(
        usable[:: len(usable) // SAMPLE_ROWS + 1]
    )
    return [Sample(file, headers, rows.to_pylist())] if len(rows) else []


def refuse_swapped(samples: Sequence[Sample], options: PlaceOptions) -> None:
    """Refuse the first file whose names fit its points only the other way round."""
    names = [
        {
            "sample_key": key,
            "source_row": row["source_row"],
            "name": part.strip(),
            "country": country_code(part) if field in ("country", "place") else None,
            "is_turned": is_turned,
            "latitude": row["longitude" if is_turned else "latitude"],
            "longitude": row["latitude" if is_turned else "longitude"],
        }
        for key, sample in enumerate(samples)
        for row in sample.rows
        for field in NAME_FIELDS
        for part in (row.get(field) or "").split(",")[:5]
        for is_turned in (False, True)
        if part.strip() and abs(row["longitude"]) <= (90 if is_turned else 180)
    ]
    if not names:
        return
    table = pa.Table.from_pylist(names)
    cells = cell_id(table["latitude"].to_numpy(), table["longitude"].to_numpy())
    with database.connect() as connection:
        attach_gazetteer(connection, options)
        connection.register("names", table.append_column("gid", pa.array(cells)))
        votes = connection.execute(
            Path(__file__).with_suffix(".sql").read_text("utf-8")
        )
        for key, turned_count, straight_count, row, name in votes.fetchall():
            sample = samples[key]
            is_clear = turned_count >= min(3, len(sample.rows) / 2)
            if is_clear and turned_count > 3 * straight_count:
                cause = (
                    f"only the other way round is the point of row {row} near {name}"
                )
                raise swapped(sample.file, cause, sample.headers)
