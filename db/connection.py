"""One SQLite connection, used by one coroutine at a time, and its migrations."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from importlib.resources import files
from pathlib import Path
from typing import Any

import aiosqlite


class UnusableDatabase(Exception):
    """The message is one sentence for the host."""


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Two coroutines on one unlocked connection would commit and roll back each other's rows.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> "Database":
        try:
            await asyncio.to_thread(_prepare, path)
        except (sqlite3.Error, OSError) as error:
            raise UnusableDatabase(f"Cannot use the database {path} ({error}): check STAVKA_DB.") from error
        connection = await aiosqlite.connect(path, isolation_level=None)
        await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    async def rows(self, sql: str, *values: object) -> Sequence[Any]:
        async with self._lock:
            return list(await self._connection.execute_fetchall(sql, values))

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[aiosqlite.Connection]:
        async with self._lock:
            try:
                await self._connection.execute("BEGIN IMMEDIATE")
                yield self._connection
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise


def _prepare(path: Path) -> None:
    """Create the file if need be, and run each migration that it lacks in a transaction of its own."""
    folder = files(__package__) / "migrations"
    migrations = sorted((file for file in folder.iterdir() if file.name.endswith(".sql")), key=lambda file: file.name)
    path.parent.mkdir(parents=True, exist_ok=True)
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        if version > len(migrations):
            raise UnusableDatabase(f"The database {path} was written by a newer Stavka: upgrade this one.")
        if version == 0 and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise UnusableDatabase(f"{path} is some other program's database: check STAVKA_DB.")
        connection.execute("PRAGMA journal_mode = WAL")
        for number, migration in enumerate(migrations[version:], version + 1):
            script = migration.read_text(encoding="utf-8")
            connection.executescript(f"BEGIN IMMEDIATE;\n{script}\nPRAGMA user_version = {number};\nCOMMIT;")
    finally:
        connection.close()
