"""A user's `where`: parsed, checked against an allow-list, and rendered anew.

Files have no reliable types, so each column is read as its use demands: as a number
beside a number, as a date beside a date, and otherwise as text.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache, reduce
from typing import Any

import duckdb
import sqlglot
from sqlglot import exp

from cellday.reading import engine
from cellday.reading import where_rules as rules
from cellday.reading.spelling import MISSING_MARKS, tidy
from cellday.reading.where_rules import Kind, kind_of

_SQL_TYPES = {"number": "double", "date": "date", "boolean": "boolean"}


@dataclass(frozen=True)
class Condition:
    """SQL over the columns `c0`, `c1`..., each one of the file's read as some kind."""

    sql: str
    inputs: tuple[tuple[str, Kind], ...]


@lru_cache
def compile_where(text: str) -> Condition:
    """Check a condition. Raises ValueError with the way to mend it."""
    compiler = _Compiler()
    try:
        statements = [each for each in sqlglot.parse(text, dialect="duckdb") if each]
        if len(statements) != 1:
            raise ValueError("give one condition, such as: fatalities > 0")
        tree = compiler.read(statements[0], "boolean")
        if kind_of(statements[0]) not in ("boolean", None):
            raise ValueError(f"'{text}' is not a true-or-false condition")
        sql = tree.sql("duckdb", comments=False)
    except (sqlglot.errors.SqlglotError, RecursionError) as error:
        near = [f" near {each['highlight']!r}" for each in getattr(error, "errors", ())]
        raise ValueError(
            f"'{text[:200]}' is not valid SQL{''.join(near[:1])}. Put text in 'single "
            'quotes\', and a column name with spaces in "double quotes"'
        ) from None
    sql = f"select coalesce(cast(({sql}) as boolean), false) as kept from batch"
    blanks = "".join(
        f", cast(null as {_SQL_TYPES.get(kind, 'varchar')}) as c{place}"
        for place, (_, kind) in enumerate(compiler.inputs)
    )
    try:
        engine.cursor().execute(f"with batch as (select 1{blanks}) {sql}").fetchall()
    except duckdb.Error as error:
        cause = str(error).splitlines()[0]
        raise ValueError(f"'{text}' cannot be run: {cause}") from None
    return Condition(sql, tuple(compiler.inputs))


class _Compiler:
    """Rewrites a tree, and gathers the columns that it reads."""

    def __init__(self) -> None:
        self.inputs: list[tuple[str, Kind]] = []

    def read(self, node: Any, kind: Kind) -> Any:
        """The expression, with any column or constant in it read as `kind`."""
        if isinstance(node, exp.Column) and isinstance(node.this, exp.Identifier):
            wanted = (".".join(part.name for part in node.parts), kind)
            if wanted not in self.inputs:
                self.inputs.append(wanted)
            return exp.column(f"c{self.inputs.index(wanted)}")
        if isinstance(node, exp.Literal):
            return rules.literal_as(node, kind)
        is_unit = isinstance(node, exp.Var) and node.name.isalpha()
        if is_unit or isinstance(node, exp.Null | exp.Boolean):
            return node.copy()
        if isinstance(node, exp.Interval):
            return _with_operands(node, lambda child: self.read(child, "number"))
        if isinstance(node, (*rules.EQUALITIES, *rules.ORDERINGS)):
            first, *others = (
                self._compare(node, each) for each in rules.comparison_kinds(node)
            )
            return exp.Coalesce(this=first, expressions=others) if others else first
        if isinstance(node, rules.CHOICES):
            return _with_operands(node, lambda child: self.read(child, kind))
        if isinstance(node, exp.Cast | exp.Date):
            target = kind_of(node) or "text"
            is_numeric = isinstance(node, exp.Cast) and target == "number"
            to = (
                node.args["to"].this.value
                if is_numeric
                else _SQL_TYPES.get(target, "varchar")
            )
            to = to if "INT" in to or not is_numeric else "double"
            return exp.TryCast(
                this=self.read(node.this, target), to=exp.DataType.build(to)
            )
        return self._operate(node, kind)

    def _operate(self, node: Any, kind: Kind) -> Any:
        def taking(wanted: Kind) -> Any:
            return _with_operands(
                node,
                lambda child: self.read(child, "number" if child.is_number else wanted),
            )

        operand = rules.operand_kind(node)
        if isinstance(node, exp.And | exp.Or):
            # Without recursion, since a generated condition can have hundreds of terms.
            terms = [self.read(each, operand) for each in node.flatten(unnest=False)]
            return reduce(
                lambda left, right: type(node)(this=left, expression=right), terms
            )
        if isinstance(node, exp.Add | exp.Sub):
            if re.fullmatch(r"\d{4} - \d\d? - \d\d?", node.sql()):
                raise ValueError("put a date in single quotes, as in '2020-05-25'")
            kinds = list(map(kind_of, node.iter_expressions()))
            if "date" in (kind, *kinds):
                return taking("date")
            if isinstance(node, exp.Sub) and kinds == [None, None]:
                return exp.Coalesce(this=taking("number"), expressions=[taking("date")])
        if isinstance(node, exp.Is) and isinstance(node.expression, exp.Boolean):
            return taking("boolean")
        return taking(operand)

    def _compare(self, node: Any, kind: Kind) -> Any:
        if (
            isinstance(node, exp.In)
            and not node.expressions
            and not node.find(exp.Query)
        ):
            raise ValueError("give `in` a list in brackets, such as: in ('a', 'b')")
        texts = {
            each.name.strip() for each in node.iter_expressions() if each.is_string
        }
        if kind == "text" and texts.intersection(MISSING_MARKS) - {""}:
            kind = "written"

        def operand(child: Any) -> Any:
            if kind not in ("text", "written"):
                read = self.read(child, kind)
                is_cut = kind == "number" and kind_of(child) == "text"
                return (
                    exp.TryCast(this=read, to=exp.DataType.build("double"))
                    if is_cut
                    else read
                )
            read = (
                exp.Literal.string(tidy(child.name))
                if child.is_string
                else self.read(child, kind)
            )
            if "" in texts:
                read = exp.Coalesce(this=read, expressions=[exp.Literal.string("")])
            return exp.Lower(this=read) if isinstance(node, rules.EQUALITIES) else read

        return _with_operands(node, operand)


def _with_operands(node: Any, change: Callable[[Any], Any]) -> Any:
    def changed(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(changed, value))
        return change(value) if isinstance(value, exp.Expr) else value

    return type(node)(**{key: changed(value) for key, value in node.args.items()})
