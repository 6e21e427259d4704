"""How finely an event is placed."""

from typing import Literal, get_args

Precision = Literal["coordinates", "city", "admin2", "admin1", "country"]
PRECISIONS: tuple[str, ...] = get_args(Precision)
"""From the finest to the coarsest. A precision's rank is its position here."""
