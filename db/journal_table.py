"""Reading and adding journal entries. The table holds them packed, and callers see whole states."""

from collections import OrderedDict
from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from db.packed_states import UnpackedState, pack, unpack
from db.records import JournalEntry, PackedEntry
from db.rows import select, select_lazily, to_sql

_REMEMBERED_GAMES = 32
_INSERT = (
    f"INSERT INTO journal (game, base, {', '.join(JournalEntry._fields)})"
    f" VALUES (?, ?{', ?' * len(JournalEntry._fields)})"
)


class JournalTable:
    """It remembers the newest states of the games that were last loaded. Use it only on the connection's thread.

    Only what has been committed is remembered, and the journal only grows, so a remembered state stays right.
    All of it is forgotten if another program writes to the file.
    """

    def __init__(self) -> None:
        self._remembered: OrderedDict[int, UnpackedState] = OrderedDict()
        self._data_version = 0

    def last_entry(self, sql: Connection, game: int) -> JournalEntry:
        """A game's newest entry. Do not call it inside a transaction that writes."""
        state = self._newest_state(sql, game)
        self._remembered[game] = state
        self._remembered.move_to_end(game)
        if len(self._remembered) > _REMEMBERED_GAMES:
            self._remembered.popitem(last=False)
        return _entry_with(sql, game, state)

    def append(self, sql: Connection, game: int, entries: Iterable[JournalEntry]) -> None:
        """Add entries after a game's newest."""
        insert_packed(sql, game, pack(entries, self._newest_state(sql, game)))

    def _newest_state(self, sql: Connection, game: int) -> UnpackedState:
        (data_version,) = sql.execute("PRAGMA data_version").fetchone()
        if data_version != self._data_version:
            self._remembered.clear()
            self._data_version = data_version
        (number,) = sql.execute("SELECT max(number) FROM journal WHERE game = ?", (game,)).fetchone()
        return _state_after(sql, game, number or 0, self._remembered.get(game, UnpackedState()))


def entries(sql: Connection, game: int, numbers: Iterable[int]) -> list[JournalEntry]:
    """The entries with those numbers, oldest first. A number that no entry has is skipped."""
    found = []
    state = UnpackedState()
    for number in sorted(set(numbers)):
        state = _state_after(sql, game, number, state)
        if state.number == number > 0:
            found.append(_entry_with(sql, game, state))
    return found


def consecutive_entries(sql: Connection, game: int, first: int, last: int) -> Iterator[JournalEntry]:
    """The entries from one number to another. They are read now, and each is unpacked when it is asked for."""
    before = _state_after(sql, game, first - 1, UnpackedState())
    return unpack(packed_entries(sql, game, first, last), before)


def packed_entries(sql: Connection, game: int, first: int, last: int) -> list[PackedEntry]:
    """A game's entries from one number to another, as they are stored."""
    clause = "journal WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number"
    bases = [base for (base,) in sql.execute(f"SELECT base FROM {clause}", (game, first, last))]
    return list(map(PackedEntry, select(sql, JournalEntry, clause, game, first, last), bases))


def insert_packed(sql: Connection, game: int, packed: Iterable[PackedEntry]) -> None:
    """Add entries that are already packed."""
    sql.executemany(_INSERT, ((game, base, *map(to_sql, entry)) for entry, base in packed))


def pack_old_journal(sql: Connection) -> None:
    """Finish migration 2: move every entry of `old_journal`, whose states are all whole, into the journal."""
    for (game,) in sql.execute("SELECT DISTINCT game FROM old_journal").fetchall():
        old_entries = select_lazily(sql, JournalEntry, "old_journal WHERE game = ? ORDER BY number", game)
        insert_packed(sql, game, pack(old_entries, UnpackedState()))
    sql.execute("DROP TABLE old_journal")


def _state_after(sql: Connection, game: int, number: int, known: UnpackedState) -> UnpackedState:
    """Unpack an entry's state, going on from an earlier one that is known. With no such entry, return `known`."""
    if known.number == number:
        return known
    rows = sql.execute(
        """SELECT number, base, state FROM journal WHERE game = ?1
        AND number BETWEEN max(?3, (SELECT base FROM journal WHERE game = ?1 AND number = ?2)) AND ?2
        ORDER BY number""",
        (game, number, known.number + 1),
    )
    for row in rows:
        known = known.followed_by(*row)
    return known


def _entry_with(sql: Connection, game: int, state: UnpackedState) -> JournalEntry:
    (entry,) = select(sql, JournalEntry, "journal WHERE game = ? AND number = ?", game, state.number)
    return entry._replace(state=state.text)
