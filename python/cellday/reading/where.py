"""A user's `where`: parsed, checked against an allow-list, and rendered anew.

Files have no reliable types, so each column is read as its use demands: as a number
beside a number, as a date beside a date, and otherwise as text.
"""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

import pyarrow as pa
import sqlglot
from sqlglot import exp

from cellday.reading import dates, engine
from cellday.reading.values import MISSING_MARKS, whole

Kind = Literal["text", "written", "number", "date", "boolean"]
"""How a column is read. `written` is text in which blanks and marks stay."""

ARROW_TYPES = {"number": pa.float64(), "date": pa.date32(), "boolean": pa.bool_()}
_EQUALITIES = (exp.EQ, exp.NEQ, exp.NullSafeEQ, exp.NullSafeNEQ, exp.In)
_ORDERINGS = (exp.GT, exp.GTE, exp.LT, exp.LTE, exp.Between)
_CHOICES = (exp.Paren, exp.Coalesce, exp.Nullif, exp.Greatest, exp.Least)
# Each allowed operation, as the kind of its first operand and the kind of its result.
_OPERATIONS: dict[tuple[Kind, Kind], str] = {
    ("boolean", "boolean"): "And Or Not",
    (
        "number",
        "number",
    ): "Add Sub Mul Div IntDiv Mod Neg Abs Round Floor Ceil Pow Sqrt",
    (
        "date",
        "number",
    ): "Year Month Day Quarter Week DayOfWeek DayOfMonth Extract DateDiff",
    ("text", "number"): "Length StrPosition",
    ("text", "text"): "Lower Upper Trim Substring Left Right Replace SplitPart Concat "
    "DPipe RegexpExtract RegexpReplace JSONExtractScalar",
    ("text", "boolean"): "Like ILike SimilarTo RegexpLike RegexpILike RegexpFullMatch "
    "Contains StartsWith EndsWith Escape Is",
}
_SIGNATURES = {
    name: kinds for kinds, names in _OPERATIONS.items() for name in names.split()
}
_LEAVES = (exp.Literal, exp.Null, exp.Boolean, exp.Var, exp.JSONPath, exp.Interval)


@dataclass(frozen=True)
class Condition:
    """SQL over the columns `c0`, `c1`..., each one of the file's read as some kind."""

    sql: str
    inputs: tuple[tuple[str, Kind], ...]


@lru_cache
def compile_where(text: str) -> Condition:
    """Check a condition. Raises ValueError with the way to mend it."""
    import duckdb

    compiler = _Compiler()
    try:
        statements = [each for each in sqlglot.parse(text, dialect="duckdb") if each]
        if len(statements) != 1:
            raise ValueError("give one condition, such as: fatalities > 0")
        tree = statements[0]
        if _kind(tree) not in ("boolean", None):
            raise ValueError(f"'{text}' is not a true-or-false condition")
        sql = compiler.read(tree, "boolean").sql("duckdb", comments=False)
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        near = [each["highlight"] for each in getattr(error, "errors", ())]
        raise ValueError(
            f"'{text[:200]}' is not valid SQL{f' near {near[0]!r}' if near else ''}. Put "
            "text in 'single quotes' and a column name with spaces in \"double quotes\""
        ) from None
    sql = f"select coalesce(cast(({sql}) as boolean), false) as kept from batch"
    blank = {
        f"c{place}": pa.nulls(1, ARROW_TYPES.get(kind, pa.string()))
        for place, (_, kind) in enumerate(compiler.inputs)
    }
    try:
        engine.query(sql, pa.table({"row": [1], **blank}))
    except duckdb.Error as error:
        raise ValueError(
            f"'{text}' cannot be run: {str(error).splitlines()[0]}"
        ) from None
    return Condition(sql, tuple(compiler.inputs))


def _kind(node: Any) -> Kind | None:
    """What an expression gives, or None when that hangs on its use."""
    if isinstance(node, exp.Literal):
        return "text" if node.is_string else "number"
    if isinstance(node, (*_EQUALITIES, *_ORDERINGS, exp.Boolean)):
        return "boolean"
    if isinstance(node, exp.Cast):
        if node.to.is_type(*exp.DataType.TEMPORAL_TYPES):
            return "date"
        if node.to.is_type(*exp.DataType.NUMERIC_TYPES):
            return "number"
        return "boolean" if node.to.is_type("boolean") else "text"
    if isinstance(node, exp.Date | exp.Interval):
        return "date"
    if isinstance(node, _CHOICES):
        return next(filter(None, map(_kind, node.iter_expressions())), None)
    if isinstance(node, exp.Add | exp.Sub):
        kinds = [_kind(each) for each in node.iter_expressions()]
        return "date" if kinds.count("date") == 1 else "number"
    signature = _SIGNATURES.get(type(node).__name__)
    return signature[1] if signature else None


class _Compiler:
    """Rewrites a tree, and gathers the columns that it reads."""

    def __init__(self) -> None:
        self.inputs: list[tuple[str, Kind]] = []

    def read(self, node: Any, kind: Kind) -> Any:
        """The expression, with any column or text in it read as `kind`."""
        if isinstance(node, exp.Column) and isinstance(node.this, exp.Identifier):
            wanted = (".".join(part.name for part in node.parts), kind)
            if wanted not in self.inputs:
                self.inputs.append(wanted)
            return exp.column(f"c{self.inputs.index(wanted)}")
        if isinstance(node, exp.Literal):
            return _literal(node, kind)
        if isinstance(node, _LEAVES) and not node.find(exp.Column, exp.Func, exp.Query):
            return node.copy()
        if isinstance(node, (*_EQUALITIES, *_ORDERINGS)):
            return self._compare(node)
        if isinstance(node, _CHOICES):
            return self._rebuilt(node, kind, kind)
        if isinstance(node, exp.Cast | exp.Date):
            target = _kind(node) or "text"
            inner = self.read(node.this, target)
            if isinstance(node, exp.Cast) and target == "number":
                return exp.TryCast(this=inner, to=node.to.copy())
            names = {"date": "date", "boolean": "boolean", "text": "varchar"}
            return exp.TryCast(this=inner, to=exp.DataType.build(names[target]))
        if type(node).__name__ not in _SIGNATURES:
            what = (
                "a subquery" if node.find(exp.Query) else f"'{node.sql('duckdb')[:60]}'"
            )
            raise ValueError(
                f"{what} is not allowed here. Use the file's columns with comparisons, "
                "in, like, between, and, or, not, arithmetic and plain text or date functions"
            )
        operand = _SIGNATURES[type(node).__name__][0]
        if isinstance(node, exp.Add | exp.Sub) and "date" in (
            kind,
            *map(_kind, node.iter_expressions()),
        ):
            operand = "date"
        if isinstance(node, exp.Is) and isinstance(node.expression, exp.Boolean):
            operand = "boolean"
        return self._rebuilt(node, operand, None)

    def _rebuilt(self, node: Any, kind: Kind, literal_kind: Kind | None) -> Any:
        """The node with its operands read as `kind`. A function's numbers stay so."""

        def operand(child: Any) -> Any:
            if not isinstance(child, exp.Expr):
                return child
            own = "number" if child.is_number and literal_kind is None else kind
            return self.read(child, own)

        return _with_operands(node, operand)

    def _compare(self, node: Any) -> Any:
        operands = list(node.iter_expressions())
        kinds = set(map(_kind, operands))
        texts = [each.name.strip() for each in operands if each.is_string]
        is_ordering = isinstance(node, _ORDERINGS)
        if kinds == {None} and not isinstance(node, exp.In):
            # Two columns: as numbers where both are, else as dates, else as text.
            number, date, text = (
                self._as(node, each) for each in ("number", "date", "text")
            )
            return (
                exp.Coalesce(this=number, expressions=[date, text])
                if isinstance(node, (*_ORDERINGS, exp.EQ, exp.NEQ))
                else text
            )
        if "date" in kinds or (texts and all(map(_is_date, texts))):
            is_cut = any(
                _kind(each) == "text" and not each.is_string for each in operands
            )
            if not is_cut:
                return self._as(node, "date")
        if "number" in kinds or (is_ordering and texts and all(map(_is_number, texts))):
            return self._as(node, "number")
        if "boolean" in kinds:
            return self._as(node, "boolean")
        return self._as(node, "written" if set(texts) & set(MISSING_MARKS) else "text")

    def _as(self, node: Any, kind: Any) -> Any:
        def operand(child: Any) -> Any:
            if not isinstance(child, exp.Expr):
                return child
            read = self.read(child, kind)
            if kind == "number" and _kind(child) == "text":
                return exp.TryCast(this=read, to=exp.DataType.build("double"))
            if kind in ("text", "written") and isinstance(node, _EQUALITIES):
                plain = (
                    exp.Literal.string(whole(child.name.strip()))
                    if child.is_string
                    else read
                )
                return exp.Lower(this=plain)
            return read

        if (
            isinstance(node, exp.In)
            and not node.expressions
            and not node.find(exp.Query)
        ):
            raise ValueError("give `in` a list in brackets, such as: in ('a', 'b')")
        return _with_operands(node, operand)


def _with_operands(node: Any, operand: Any) -> Any:
    return type(node)(
        **{
            key: list(map(operand, value))
            if isinstance(value, list)
            else operand(value)
            for key, value in node.args.items()
        }
    )


def _literal(node: exp.Literal, kind: Kind) -> Any:
    if kind == "date":
        day = dates.readings(node.name.strip()).get(dates.ANY_ORDER)
        if day is None:
            raise ValueError(
                f"'{node.name}' is not a clear date. Write it as 'YYYY-MM-DD'"
            )
        return exp.cast(exp.Literal.string(day.isoformat()), "date")
    if kind == "number" and node.is_string and not _is_number(node.name):
        raise ValueError(f"'{node.name}' is compared with a number, but is not one")
    return node.copy()


def _is_number(text: str) -> bool:
    return bool(re.fullmatch(r"\s*-?\d+(\.\d+)?\s*", text))


def _is_date(text: str) -> bool:
    return not _is_number(text) and dates.is_date(text)
