"""A data set is a tree of merges, with lists that are read from files as its leaves."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from cellday.common.precision import PRECISIONS
from cellday.study.schema import DataSet, Study


@dataclass(frozen=True)
class Branch:
    """A data set or a list inside it. Its leaves have consecutive list keys."""

    dataset: str
    options: DataSet
    first_key: int
    parent: "Branch | None" = None

    @property
    def depth(self) -> int:
        return self.parent.depth + 1 if self.parent else 0

    @property
    def stop_key(self) -> int:
        """The first list key after its own."""
        return max((part.stop_key for part in self.parts()), default=self.first_key + 1)

    @property
    def coarsest_precision(self) -> int:
        """The rank of the coarsest place that it and the merges around it keep."""
        own = PRECISIONS.index(self.options.min_precision or PRECISIONS[-1])
        return min(own, self.parent.coarsest_precision) if self.parent else own

    def parts(self) -> Iterator["Branch"]:
        key = self.first_key
        for options in self.options.parts:
            part = Branch(self.dataset, options, key, self)
            key = part.stop_key
            yield part

    def inside_out(self) -> Iterator["Branch"]:
        for part in self.parts():
            yield from part.inside_out()
        yield self


def roots(study: Study) -> Iterator[Branch]:
    """Each data set of a completed study."""
    key = 1
    for name, options in study.datasets.items():
        root = Branch(name, options, key)
        key = root.stop_key
        yield root


@dataclass(frozen=True)
class Source:
    """One file of one data set. Keys count from 1 in the study's order."""

    file_key: int
    list_key: int
    dataset_key: int
    dataset: str
    options: DataSet
    path: Path
    coarsest_precision: int


def sources(study: Study) -> list[Source]:
    files = [
        (dataset_key, leaf, path)
        for dataset_key, root in enumerate(roots(study))
        for leaf in root.inside_out()
        for path in leaf.options.path or ()
    ]
    return [
        Source(
            file_key,
            leaf.first_key,
            dataset_key,
            leaf.dataset,
            leaf.options.model_copy(update={"path": None}),
            Path(path),
            leaf.coarsest_precision,
        )
        for file_key, (dataset_key, leaf, path) in enumerate(files, 1)
    ]
