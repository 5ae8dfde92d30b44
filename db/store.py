"""Every query of the bot: loading a game's record, saving it in one transaction, the outbox, and what users save."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from sqlite3 import Connection
from typing import NamedTuple

from db import journal_table
from db.connection import Database
from db.journal_table import JournalTable
from db.records import (
    CrossGameJob,
    Deadline,
    DiceKey,
    EntryOutline,
    GameRecord,
    GameRow,
    GuildResource,
    JournalEntry,
    KeptRoll,
    OutboxRow,
    PackedEntry,
    Question,
    SeatHolder,
    SentPost,
    SetupRow,
    SlotRow,
    ThreadRow,
    WebCredential,
)
from db.rows import Row, insert, select, to_sql

_CURRENT_ROWS: dict[str, tuple[str, type[NamedTuple]]] = {
    "resources": ("places", GuildResource),
    "holders": ("holders", SeatHolder),
    "keys": ("dice_keys", DiceKey),
    "deadlines": ("deadlines", Deadline),
    "questions": ("questions", Question),
    "kept_rolls": ("kept_rolls", KeptRoll),
    "slots": ("slots", SlotRow),
}
"""Each list of current rows in a `GameRecord`, with its table and its type of row."""


class Store:
    """The database in terms of games. It stores JSON as text and never looks inside."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._journal = JournalTable()

    async def load(self, game: int) -> GameRecord:
        """A game's current rows, with its newest journal entry."""
        return await self._database.read_together(lambda sql: _load(sql, self._journal, game))

    async def load_unless_answered(self, game: int, source: str, message: int | None) -> GameRecord | None:
        """The record on which to judge an act, or None if its source has had its answer."""

        def load(sql: Connection) -> GameRecord | None:
            if _answered(sql, game, source):
                return None
            record = _load(sql, self._journal, game)
            if message:
                record.unseen_replies = _seats_with_unseen_replies(sql, game, message)
            return record

        return await self._database.read_together(load)

    async def save(self, record: GameRecord) -> None:
        """Save all of a record or none of it. A new game gets its id here."""
        game = await self._database.write(lambda sql: _save(sql, self._journal, record))
        record.game = record.game._replace(id=game)

    async def games(self) -> list[GameRow]:
        """Every game, finished ones included."""
        return await self._select(GameRow, "games")

    async def channels(self) -> list[tuple[int, GuildResource]]:
        """The channels of every game, each with its game's id."""
        rows = await self._database.rows(
            "SELECT game, id, purpose, team, made FROM places WHERE purpose IN ('orders', 'planning')"
        )
        return [(row[0], GuildResource(*row[1:])) for row in rows]

    async def setup(self, digest: str) -> SetupRow:
        """The setup with that digest."""
        (setup,) = await self._select(SetupRow, "setups WHERE digest = ?", digest)
        return setup

    async def setup_of(self, game: int) -> SetupRow:
        """A game's current setup."""
        (setup,) = await self._select(SetupRow, "setups JOIN games ON digest = setup WHERE id = ?", game)
        return setup

    async def entry(self, game: int, number: int) -> JournalEntry | None:
        """The journal entry with that number, if there is one."""
        found = await self.entries(game, [number])
        return found[0] if found else None

    async def entries(self, game: int, numbers: Collection[int]) -> list[JournalEntry]:
        """The journal entries with those numbers, oldest first. Each has its whole state, so ask for few."""
        return await self._database.read(lambda sql: journal_table.entries(sql, game, numbers))

    async def consecutive_entries(self, game: int, first: int, last: int) -> Iterator[JournalEntry]:
        """The journal entries from one number to another. Only one state at a time is in memory."""
        return await self._database.read(lambda sql: journal_table.consecutive_entries(sql, game, first, last))

    async def packed_entries(self, game: int, last: int) -> list[PackedEntry]:
        """The journal up to that number, for `packed_states.unpack`."""
        return await self._database.read(lambda sql: journal_table.packed_entries(sql, game, 1, last))

    async def outlines(self, game: int, numbers: Sequence[int] | None = None) -> list[EntryOutline]:
        """The entries with those numbers, or with None all of them, oldest first and without their states."""
        if numbers is None:
            return await self._select(EntryOutline, "journal WHERE game = ? ORDER BY number", game)
        clause = "journal WHERE game = ? AND number IN (SELECT value FROM json_each(?)) ORDER BY number"
        return await self._select(EntryOutline, clause, game, json.dumps(numbers))

    async def rollbacks(self, game: int) -> list[EntryOutline]:
        """A game's rollbacks, in no order."""
        return await self._select(EntryOutline, "journal WHERE game = ? AND kind = 'rollback'", game)

    async def entries_with_rolls(self, game: int) -> list[EntryOutline]:
        """The entries in which dice were rolled, oldest first."""
        return await self._select(EntryOutline, "journal WHERE game = ? AND rolls != '[]' ORDER BY number", game)

    async def rounds_of_plays(self, game: int) -> list[tuple[int, int]]:
        """The number and the round of each play, oldest first."""
        return sorted(
            await self._database.rows("SELECT number, round FROM journal WHERE game = ? AND kind = 'play'", game)
        )

    async def last_round(self, game: int) -> int:
        """The highest round in which an entry was made."""
        ((last,),) = await self._database.rows("SELECT max(round) FROM journal WHERE game = ?", game)
        return int(last)

    async def photo(self, game: int, digest: str) -> bytes | None:
        """A report's photo as a JPEG. An imported game has none."""
        rows = await self._database.rows("SELECT jpeg FROM photos WHERE game = ? AND digest = ?", game, digest)
        return rows[0][0] if rows else None

    async def answered(self, game: int, source: str) -> bool:
        """Whether that message, interaction or job has had its answer."""
        return await self._database.read(lambda sql: _answered(sql, game, source))

    async def waiting_channels(self) -> list[int]:
        """The channels that have posts waiting in the outbox."""
        rows = await self._database.rows("SELECT DISTINCT channel FROM outbox WHERE body NOT NULL")
        return [channel for (channel,) in rows]

    async def next_post(self, channel: int, *, edits: bool | None = None) -> OutboxRow | None:
        """The oldest post that waits for a channel. `edits` picks only those whose slot has a message, or the rest."""
        clause = """outbox WHERE channel = ?1 AND body IS NOT NULL AND (?2 IS NULL OR ?2 = EXISTS (
            SELECT 1 FROM outbox AS sent WHERE sent.game = outbox.game AND sent.slot = outbox.slot AND sent.message
        )) ORDER BY id LIMIT 1"""
        found = await self._select(OutboxRow, clause, channel, edits)
        return found[0] if found else None

    async def superseded(self, row: OutboxRow) -> bool:
        """Whether a later post for the same slot is already waiting."""
        if not row.slot:
            return False
        sql = "SELECT 1 FROM outbox WHERE game = ? AND slot = ? AND id > ?"
        return bool(await self._database.rows(sql, row.game, row.slot, row.id))

    async def close_post(self, row_id: int, sent: SentPost | None) -> None:
        """Note where a post was delivered, or with None that it left no message."""
        message, thread = sent or (None, None)
        sql = "UPDATE outbox SET body = NULL, message = ?, thread = ? WHERE id = ?"
        await self._database.rows(sql, message, thread, row_id)

    async def games_of(self, user: int) -> list[int]:
        """The games in which a user holds a seat, newest first."""
        rows = await self._database.rows("SELECT DISTINCT game FROM holders WHERE user = ? ORDER BY game DESC", user)
        return [game for (game,) in rows]

    async def slot_message(self, game: int, slot: str) -> SentPost | None:
        """The message that holds a slot, if one was delivered."""
        clause = "outbox WHERE game = ? AND slot = ? AND message ORDER BY id DESC LIMIT 1"
        found = await self._select(SentPost, clause, game, slot)
        return found[0] if found else None

    async def slots_in(self, game: int, messages: Collection[int]) -> set[str]:
        """The slots that those messages have held."""
        among = "message IN (SELECT value FROM json_each(?))"
        sql = f"SELECT slot FROM outbox WHERE game = ? AND slot IS NOT NULL AND {among}"
        return {slot for (slot,) in await self._database.rows(sql, game, json.dumps(list(messages)))}

    async def add_thread(self, game: int, thread: ThreadRow) -> None:
        """Note a thread that the bot has opened."""
        await self._database.write(lambda sql: insert(sql, "threads", game, [thread]))

    async def thread_of_slot(self, game: int, channel: int, slot: str) -> int | None:
        """The thread on a slot's message in that channel, if it has one."""
        sql = "SELECT id FROM threads WHERE game = ? AND channel = ? AND slot = ?"
        rows = await self._database.rows(sql, game, channel, slot)
        return rows[0][0] if rows else None

    async def channel_of_thread(self, thread: int) -> int | None:
        """The channel that a thread is in, if the bot opened that thread."""
        rows = await self._database.rows("SELECT channel FROM threads WHERE id = ?", thread)
        return rows[0][0] if rows else None

    async def live_threads(self, game: int) -> list[ThreadRow]:
        """The threads that are on a game's live posts, or that hold one."""
        live = "SELECT name FROM slots WHERE game = ?1"
        holding = f"SELECT thread FROM outbox WHERE game = ?1 AND slot IN ({live})"
        return await self._select(
            ThreadRow, f"threads WHERE game = ?1 AND (slot IN ({live}) OR id IN ({holding}))", game
        )

    async def move_thread_cursor(self, thread: int, message: int) -> None:
        """Note that one of the bot's threads has been read up to that message."""
        await self._database.rows("UPDATE threads SET cursor = max(cursor, ?) WHERE id = ?", message, thread)

    async def waiting_jobs(self, target: int) -> list[CrossGameJob]:
        """The jobs that a game has yet to do. Only a game on the same server can leave one."""
        return await self._select(
            CrossGameJob,
            """errands WHERE target = ?
            AND (SELECT guild FROM games WHERE id = errands.game) = (SELECT guild FROM games WHERE id = target)
            AND NOT EXISTS (SELECT 1 FROM answered WHERE game = target AND source = 'errand:' || errands.id)
            ORDER BY id""",
            target,
        )

    async def saved_rosters(self, user: int, kind: str) -> dict[str, tuple[str, int]]:
        """The rosters that a user has saved for one kind of game, by name. Each is JSON with its format."""
        sql = "SELECT name, body, format FROM shelf WHERE user = ? AND kind = ? ORDER BY name"
        return {name: (body, format) for name, body, format in await self._database.rows(sql, user, kind)}

    async def save_rosters(self, user: int, kind: str, rosters: Mapping[str, tuple[str, int] | None]) -> None:
        """Save each roster under its name, or with None delete it."""

        def save(sql: Connection) -> None:
            for name, stored in rosters.items():
                sql.execute("DELETE FROM shelf WHERE user = ? AND kind = ? AND name = ?", (user, kind, name))
                if stored is not None:
                    sql.execute("INSERT INTO shelf VALUES (?, ?, ?, ?, ?)", (user, kind, name, *stored))

        await self._database.write(save)

    async def web_credentials(self) -> list[WebCredential]:
        """The personal links and the sessions of every war room."""
        return await self._select(WebCredential, "web_credentials")

    async def replace_web_credentials(self, removed: Collection[str], added: WebCredential | None) -> None:
        """Delete the credentials with those digests and add another, in one transaction."""

        def save(sql: Connection) -> None:
            sql.executemany("DELETE FROM web_credentials WHERE digest = ?", [(digest,) for digest in removed])
            if added:
                sql.execute("INSERT INTO web_credentials VALUES (?, ?, ?, ?, ?, ?)", [to_sql(each) for each in added])

        await self._database.write(save)

    async def note(self, key: str) -> str | None:
        """A small value that belongs to no game, such as the digest of the registered commands."""
        rows = await self._database.rows("SELECT value FROM meta WHERE key = ?", key)
        return rows[0][0] if rows else None

    async def set_note(self, key: str, value: str) -> None:
        """Store the value that `note` returns."""
        await self._database.rows("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)

    async def _select(self, row_type: type[Row], clause: str, *values: object) -> list[Row]:
        return await self._database.read(lambda sql: select(sql, row_type, clause, *values))


def _load(sql: Connection, journal: JournalTable, game: int) -> GameRecord:
    (row,) = select(sql, GameRow, "games WHERE id = ?", game)
    record = GameRecord(row, journal.last_entry(sql, game))
    for name, (table, row_type) in _CURRENT_ROWS.items():
        rows = select(sql, row_type, f"{table} WHERE game = ? ORDER BY rowid", game)
        record.loaded[name] = list(rows)
        setattr(record, name, rows)
    return record


def _answered(sql: Connection, game: int, source: str) -> bool:
    return bool(sql.execute("SELECT 1 FROM answered WHERE game = ? AND source = ?", (game, source)).fetchall())


def _seats_with_unseen_replies(sql: Connection, game: int, message: int) -> frozenset[str]:
    replies = "SELECT seat FROM outbox WHERE seat IS NOT NULL AND game = ?1"
    query = f"{replies} AND message > ?2 UNION {replies} AND message IS NULL AND body IS NOT NULL"
    return frozenset(seat for (seat,) in sql.execute(query, (game, message)))


def _save(sql: Connection, journal: JournalTable, record: GameRecord) -> int:
    sql.executemany("INSERT OR IGNORE INTO setups VALUES (?, ?, ?)", record.new_setups)
    game = _save_game_row(sql, record.game)
    if record.changed("resources"):
        # A channel may still be listed for a finished game, which gives it up now.
        sql.executemany("DELETE FROM places WHERE id = ?", [(resource.id,) for resource in record.resources])
    for name, (table, _) in _CURRENT_ROWS.items():
        if record.changed(name):
            sql.execute(f"DELETE FROM {table} WHERE game = ?", (game,))
            insert(sql, table, game, getattr(record, name))
    photos = [(game, digest, jpeg) for digest, jpeg in record.new_photos.items()]
    sql.executemany("INSERT OR IGNORE INTO photos VALUES (?, ?, ?)", photos)
    if record.kept_photos is not None:
        unused = "game = ? AND digest NOT IN (SELECT value FROM json_each(?))"
        sql.execute(f"DELETE FROM photos WHERE {unused}", (game, json.dumps(list(record.kept_photos))))
    sql.executemany("INSERT OR IGNORE INTO answered VALUES (?, ?)", [(game, source) for source in record.new_answers])
    journal_table.insert_packed(sql, game, record.imported_entries)
    journal.append(sql, game, record.new_entries)
    insert(sql, "outbox", game, record.new_posts, without=("id", "game"))
    insert(sql, "errands", game, record.new_jobs, without=("id", "game"))
    return game


def _save_game_row(sql: Connection, row: GameRow) -> int:
    if not row.id:
        values = [to_sql(value) for value in row[1:]]
        return sql.execute(f"INSERT INTO games VALUES (NULL{', ?' * len(values)})", values).lastrowid or 0
    sql.execute(
        "UPDATE games SET setup = ?, cursor = max(cursor, ?), paused = ?, archived = ?, web_key = ? WHERE id = ?",
        (row.setup, row.cursor, to_sql(row.paused), row.archived, row.web_key, row.id),
    )
    return row.id
