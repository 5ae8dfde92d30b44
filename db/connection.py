"""One SQLite connection, used by one coroutine at a time."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from db.database_file import is_damage
from db.migrate import migrate

T = TypeVar("T")

# At DEBUG it logs every statement's values, and those include dice keys.
logging.getLogger("aiosqlite").setLevel(logging.INFO)


class StorageFailed(Exception):
    """The disk is full or failing, or another program holds the file. Nothing was written."""


class StorageDamaged(StorageFailed):
    """The file's own bytes are wrong, and only a restore can mend them."""


class Database:
    """The open database. Each call runs whole on the connection's own thread."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    @classmethod
    async def open(cls, path: Path) -> "Database":
        """Create or migrate the file, and connect to it."""
        await asyncio.to_thread(migrate, path)
        connection = await aiosqlite.connect(path, isolation_level=None)
        await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        return cls(connection)

    async def close(self) -> None:
        """Close the connection. One that is left open would keep the process from exiting."""
        await self._connection.close()

    async def rows(self, sql: str, *values: object) -> Sequence[Any]:
        """Run one statement, and return its rows."""
        return await self.read(lambda connection: connection.execute(sql, values).fetchall())

    async def read(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run the work on the connection's thread, which runs nothing else meanwhile."""
        try:
            result: T = await self._connection._execute(work, self._connection._conn)  # type: ignore[no-untyped-call]
        except sqlite3.DatabaseError as error:
            if is_damage(error):
                # SQLite quotes the text that it could not decode, and that may be a game's secret.
                raise StorageDamaged(str(error).partition(" with text")[0]) from None
            if isinstance(error, sqlite3.OperationalError):
                raise StorageFailed(str(error)) from error
            raise
        return result

    async def read_together(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run several queries as one transaction, so that SQLite locks the file once for all of them."""
        return await self._transaction("BEGIN", work)

    async def write(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Run the work as one transaction. No other coroutine, and no cancellation, can come between its statements."""
        return await self._transaction("BEGIN IMMEDIATE", work)

    async def _transaction(self, begin: str, work: Callable[[sqlite3.Connection], T]) -> T:
        def transaction(connection: sqlite3.Connection) -> T:
            connection.execute(begin)
            with connection:
                return work(connection)

        return await self.read(transaction)
