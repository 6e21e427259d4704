"""A captioned table as Markdown or LaTeX, with every cell taken as plain text."""

import re
from typing import NamedTuple


class Layout(NamedTuple):
    caption: str
    heading: list[str]
    rows: list[list[str]]
    text_columns: int = 1
    """So many columns are set to the left, and the rest to the right."""


_LATEX = str.maketrans(
    {mark: rf"\{mark}" for mark in "#$%&_{}"}
    # At the start of a row these would be read as part of the line break before it.
    | {mark: f"{{{mark}}}" for mark in "[*"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
        "`": r"\textasciigrave{}",
        "'": r"\textquotesingle{}",
        '"': r"\texttt{\char34}",
        "°": r"\textdegree{}",
        "ρ": r"$\rho$",
        "−": "$-$",
        "–": r"\textendash{}",
    }
)


def _one_line(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]+", " ", text)


def as_latex(text: str) -> str:
    # Two hyphens would join into a dash.
    return re.sub("-(?=-)", "-{}", _one_line(text).translate(_LATEX))


def as_markdown(text: str) -> str:
    return re.sub(r"[\\`*_\[\]<>|&~$^@]", r"\\\g<0>", _one_line(text))


def markdown(table: Layout) -> str:
    rows = [list(map(as_markdown, row)) for row in (table.heading, *table.rows)]
    widths = [max(3, *map(len, column)) for column in zip(*rows, strict=True)]
    left = table.text_columns
    rule = ["-" * width for width in widths[:left]]
    rows.insert(1, rule + [":".rjust(width, "-") for width in widths[left:]])
    lines = (
        [
            *map(str.ljust, row[:left], widths),
            *map(str.rjust, row[left:], widths[left:]),
        ]
        for row in rows
    )
    body = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    return f"{as_markdown(table.caption)}\n\n{body}"


def latex(table: Layout) -> str:
    """It needs no package."""
    heading, *rows = (
        "    " + " & ".join(map(as_latex, row)) + r" \\"
        for row in (table.heading, *table.rows)
    )
    columns = ("l" * table.text_columns).ljust(len(table.heading), "r")
    rule = r"    \hline"
    lines = [
        r"\begin{table}",
        r"  \centering",
        rf"  \begin{{tabular}}{{{columns}}}",
        *(rule, heading, rule, *rows, rule),
        r"  \end{tabular}",
        rf"  \caption{{{as_latex(table.caption)}}}",
        r"\end{table}",
    ]
    return "\n".join(lines) + "\n"
