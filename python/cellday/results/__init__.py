"""A finished run: its tables, and what is said about them."""

from cellday.results.summary import summarise
from cellday.results.tables import ResultTables


class Results(ResultTables):
    """The tables of an output folder or a database file. It prints as its summary."""

    def __repr__(self) -> str:
        return summarise(self)
