"""Reading and inserting the rows of `db.records`."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar

Row = TypeVar("Row", bound=NamedTuple)

_TIME_COLUMNS = frozenset({"at", "opened", "due", "grace", "remind", "stopped", "paused", "expires"})


def select(sql: Connection, row_type: type[Row], clause: str, *values: object) -> list[Row]:
    """The rows that `SELECT ... FROM clause` finds."""
    return list(select_lazily(sql, row_type, clause, *values))


def select_lazily(sql: Connection, row_type: type[Row], clause: str, *values: object) -> Iterator[Row]:
    """Like `select`, one row at a time."""
    columns = row_type._fields
    rows = sql.execute(f"SELECT {', '.join(columns)} FROM {clause}", values)
    if _TIME_COLUMNS.isdisjoint(columns):
        return map(row_type._make, rows)
    return (row_type._make(map(_from_sql, columns, row)) for row in rows)


def insert(sql: Connection, table: str, game: int, rows: Sequence[NamedTuple], without: Collection[str] = ()) -> None:
    """Add a game's rows to a table, leaving out the fields that are named in `without`."""
    if not rows:
        return
    columns = [column for column in rows[0]._fields if column not in without]
    values = [(game, *(to_sql(getattr(row, column)) for column in columns)) for row in rows]
    sql.executemany(f"INSERT INTO {table} (game, {', '.join(columns)}) VALUES (?{', ?' * len(columns)})", values)


def to_sql(value: object) -> object:
    """A field's value as its column holds it."""
    return value.astimezone(UTC).isoformat() if isinstance(value, datetime) else value


def _from_sql(column: str, value: Any) -> object:
    return datetime.fromisoformat(value) if column in _TIME_COLUMNS and value else value
