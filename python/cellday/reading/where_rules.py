"""What a `where` may hold, and the kind of value that each of its parts gives."""

import re
from typing import Any, Literal

from sqlglot import exp

from cellday.reading import dates

Kind = Literal["text", "written", "number", "date", "boolean"]
"""How a column is read. `written` is text in which missing-value marks stay."""

EQUALITIES = (exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In)
ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
CHOICES = (exp.Paren, exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least)
# The allow-list: sqlglot's names, under the kind of operand and the kind of result.
_OPERATIONS: dict[tuple[Kind, Kind], str] = {
    ("boolean", "boolean"): "And Or Not",
    ("number", "number"): "Add Sub Mul Div IntDiv Mod Neg Abs Round Floor Ceil Pow",
    ("date", "number"): "Year Month Day Quarter Week DayOfWeek Extract DateDiff",
    ("text", "number"): "Length StrPosition",
    ("text", "text"): "Lower Upper Trim Substring Left Right Replace SplitPart Concat "
    "DPipe RegexpExtract RegexpReplace",
    ("text", "boolean"): "Like ILike SimilarTo RegexpLike RegexpILike RegexpFullMatch "
    "Contains StartsWith EndsWith Escape Is",
}
_SIGNATURES = {
    name: kinds for kinds, names in _OPERATIONS.items() for name in names.split()
}


def operand_kind(node: Any) -> Kind:
    """The kind that an operation takes. Refuses one that is not on the list."""
    if signature := _SIGNATURES.get(type(node).__name__):
        return signature[0]
    what = "a subquery" if node.find(exp.Query) else f"'{node.sql('duckdb')[:60]}'"
    raise ValueError(
        f"{what} is not allowed here. Use the file's columns with comparisons, in, "
        "like, between, and, or, not, arithmetic and plain text or date functions"
    )


def kind_of(node: Any) -> Kind | None:
    """What an expression gives, or None when that hangs on its use."""
    if isinstance(node, exp.Literal):
        return "text" if node.is_string else "number"
    if isinstance(node, (*EQUALITIES, *ORDERINGS, exp.Boolean)):
        return "boolean"
    if isinstance(node, exp.Cast):
        if node.to.is_type(*exp.DataType.TEMPORAL_TYPES):
            return "date"
        if node.to.is_type(*exp.DataType.NUMERIC_TYPES):
            return "number"
        return "boolean" if node.to.is_type("boolean") else "text"
    if isinstance(node, exp.Date | exp.Interval):
        return "date"
    if isinstance(node, CHOICES):
        return next(filter(None, map(kind_of, node.iter_expressions())), None)
    if isinstance(node, exp.Add | exp.Sub):
        kinds = [kind_of(each) for each in node.iter_expressions()]
        is_date = kinds.count("date") == 1 or node.find(exp.Interval)
        return "date" if is_date else "number"
    signature = _SIGNATURES.get(type(node).__name__)
    return signature[1] if signature else None


def comparison_kinds(node: Any) -> list[Kind]:
    """The kinds as which to compare. The first that a row's cells have decides."""
    operands = list(node.iter_expressions())
    kinds = set(map(kind_of, operands))
    literals = [each.name.strip() for each in operands if isinstance(each, exp.Literal)]
    is_ordering = isinstance(node, ORDERINGS)
    is_cut = any(kind_of(each) == "text" and not each.is_string for each in operands)

    def literals_are(pattern: str) -> bool:
        return bool(literals) and all(re.fullmatch(pattern, each) for each in literals)

    if kinds == {None} and not isinstance(node, exp.NullSafeEQ | exp.NullSafeNEQ):
        return ["number", "date", "text"]
    if "date" in kinds:
        return ["date"]
    if (
        literals_are(r"(19|20)\d{6}")
        and all(map(dates.is_date, literals))
        and not is_cut
    ):
        return ["number", "date"]
    if "number" in kinds or literals_are(NUMBER if is_ordering else r"-?\d+\.\d+"):
        return ["number"]
    is_dated = literals and all(
        dates.is_date(each) and not is_number(each) for each in literals
    )
    if (is_dated or (is_ordering and literals_are(r"\d+[-/]\d.*"))) and not is_cut:
        return ["date"]
    return ["boolean" if "boolean" in kinds else "text"]


NUMBER = r"-?\d+(\.\d+)?"


def is_number(text: str) -> bool:
    """Whether a quoted value is a number."""
    return bool(re.fullmatch(NUMBER, text.strip()))


def literal_as(node: exp.Literal, kind: Kind) -> Any:
    """A constant as a value of some kind. Refuses one that cannot be."""
    text = node.name.strip()
    if kind == "date":
        day = dates.readings(text).get(dates.ANY_ORDER)
        if day is None or re.search(r"[T ](?!00:00|23:59)\d\d?:\d\d", text):
            raise ValueError(
                f"'{text}' is not a plain date. Write it as 'YYYY-MM-DD', with no time"
            )
        return exp.cast(exp.Literal.string(day.isoformat()), "date")
    if kind == "number" and node.is_string:
        if not is_number(text):
            raise ValueError(f"'{text}' is compared with a number, but is not one")
        return exp.cast(exp.Literal.string(text), "double")
    return node.copy()
