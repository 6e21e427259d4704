"""A row's latitude and longitude, from two columns or from one."""

from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa

from cellday.common.geometry import Floats
from cellday.errors import InputError
from cellday.reading import points, values
from cellday.reading.cells import Cells
from cellday.reading.containers.grid import Rows


class Coordinates:
    """Reads the columns at `north` and `east`, which may be one and the same."""

    def __init__(self, cells: Cells, north: int, east: int) -> None:
        self._cells, self._table = cells, cells.table
        self._north, self._east = north, east

    def read(self, rows: Rows) -> dict[str, pa.Array]:
        """`latitude` and `longitude`, null unless both are good, and which are bad."""
        north, east, is_given = self._degrees(rows)
        is_past_pole = (
            (np.abs(north) > 90) & (np.abs(north) <= 180) & (np.abs(east) <= 90)
        )
        count, given_count = is_past_pole.sum(), is_given.sum()
        if count and (count == given_count > 1 or count >= max(3, given_count / 5)):
            at = is_past_pole.argmax()
            cause = f"row {rows.numbers[at]} has the latitude {north[at]:g}"
            raise swapped(self._table.grid.name, cause, self.headers)
        if (is_beyond := (east > 180) & (east <= 360)).any() and self._runs_to_360:
            east = np.where(is_beyond, np.round(east - 360, 9), east)
        is_good = (np.abs(north) <= 90) & (np.abs(east) <= 180)
        is_absent = ~is_good | ((north == 0) & (east == 0))
        mask = is_absent if is_absent.any() else None
        return {
            "latitude": pa.array(north, mask=mask),
            "longitude": pa.array(east, mask=mask),
            "has_bad_coordinates": pa.array(is_given & ~is_good),
        }

    @property
    def headers(self) -> tuple[str, str]:
        """Those of the columns read as latitude and longitude."""
        return self._table.names[self._north], self._table.names[self._east]

    def _degrees(self, rows: Rows) -> tuple[Floats, Floats, Any]:
        axes = rows.columns[self._north], rows.columns[self._east]
        if self._north == self._east:
            text = self._cells.text(rows, self._north)
            axes = points.split(text, self._is_longitude_first)
        (north, has_north), (east, has_east) = (
            values.coordinates(cells, self._cells.marks, sides)
            for cells, sides in zip(axes, ("NS", "EW"), strict=True)
        )
        grid = self._table.grid
        if self._north == grid.geometry and grid.coordinate_system:
            given = {"north": north, "east": east}
            table = pa.table(
                {at: pa.array(given[at], from_pandas=True) for at in given}
            )
            moved = points.in_degrees(grid.name, grid.coordinate_system, table)
            north, east = moved["north"].to_numpy(), moved["east"].to_numpy()
        return north, east, has_north | has_east

    @cached_property
    def _is_longitude_first(self) -> bool:
        cells = self._table.first_values(self._north)
        return points.is_longitude_first(self.headers[0], cells)

    @cached_property
    def _runs_to_360(self) -> bool:
        """Whether the file counts longitudes east all the way round, or has a slip.

        Then none is negative, and those past 180 are many or adjoin the others.
        """
        counts = np.zeros(37, np.int64)  # By ten degrees.
        for rows in self._table.rows([self._north, self._east]):
            _, east, _ = self._degrees(rows)
            if ((east < 0) & (east >= -180)).any():
                return False
            counts += np.bincount(
                (east[(east >= 0) & (east <= 360)] // 10).astype(int), minlength=37
            )
        adjoins = any(
            counts[near].any() and counts[far].any()
            for near, far in (
                (slice(0, 2), slice(34, 37)),
                (slice(16, 18), slice(18, 20)),
            )
        )
        return adjoins or 20 * counts[18:].sum() >= counts.sum()


def swapped(name: str, cause: str, headers: tuple[str, str]) -> InputError:
    """The refusal of a file whose two coordinates have changed places."""
    north, east = headers
    advice = (
        f"Head the column '{north}' `lat_lon` or `lon_lat`, in the order of its numbers"
        if north == east
        else f"Set `columns: {{latitude: {east}, longitude: {north}}}`"
    )
    return InputError(
        f"{name} seems to have latitude and longitude swapped: {cause}. {advice}."
    )
