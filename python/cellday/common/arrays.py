"""Index arithmetic that several modules share."""

import numpy as np
from numpy.typing import NDArray

from cellday.common.geometry import Integers

Flags = NDArray[np.bool_]


def expand(starts: Integers, sizes: Integers) -> tuple[Integers, Integers]:
    """Every position in a set of ranges, after the number of the range it is in."""
    owner = np.repeat(np.arange(len(sizes)), sizes)
    shift = starts - (np.cumsum(sizes) - sizes)
    return owner, np.arange(len(owner)) + shift[owner]


def totals(index: Integers, amounts: Integers, size: int) -> Integers:
    """The sum of the amounts at each index."""
    return np.bincount(index, amounts, size).astype(np.int64)


def flags(index: Integers, size: int) -> Flags:
    """True at each index that occurs."""
    marked = np.zeros(size, bool)
    marked[index] = True
    return marked


def renumber(index: Integers, size: int) -> tuple[Integers, Integers]:
    """The indexes that occur, in order, and `index` as positions among them."""
    used = flags(index, size)
    return np.flatnonzero(used), (np.cumsum(used) - 1)[index]
