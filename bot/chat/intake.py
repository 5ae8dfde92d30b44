"""Feeds each game its messages and its deadlines in the order in which they happened, downtime included."""

import asyncio
import logging
import re
from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Coroutine
from datetime import datetime, timedelta
from typing import Any

import discord
from discord.utils import utcnow

from bot.core import deadlines
from bot.core.referee import Referee
from bot.core.table import Act, Table

log = logging.getLogger(__name__)

_ASLEEP = timedelta(minutes=5)
"""A deadline that is handled this late fell while the bot was not really there: offline, or its machine asleep."""
_RETRY_SECONDS = 30
_RETRY_FORBIDDEN_SECONDS = 900
_AT_ONCE = 8


class _Unreadable(Exception):
    """Without Read Message History, Discord gives an empty history and no error."""


def is_speech(message: discord.Message) -> bool:
    return not (message.author.bot or message.is_system()) and bool(message.content or message.attachments)


def act_of(message: discord.Message) -> Act:
    """A mention of the bot is not part of the order."""
    me = message.guild and message.guild.me
    text = re.sub(rf"<@!?{me.id}>", " ", message.content) if me else message.content
    author = message.author
    return Act(f"message:{message.id}", message.created_at, author.id, author.display_name, text, message.id)


class Intake:
    def __init__(self, client: discord.Client, referee: Referee) -> None:
        self._client, self._referee = client, referee
        self.file_takers: list[Callable[[int, discord.Message, discord.Message], Awaitable[None]]] = []
        self._current: set[int] = set()
        """The games whose channels have been read up to this gateway session."""
        self._blind: set[int] = set()
        """The games whose GMs have been told that the bot may not read the history."""
        self._due: dict[int, datetime] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._queues: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._room = asyncio.Semaphore(_AT_ONCE)
        self._session = 0
        self._closed = False

    def new_session(self) -> None:
        """Discord replays nothing to a new session, so every game may have missed messages."""
        self._session += 1
        self._current.clear()

    def sweep(self) -> None:
        for game, place in self._referee.channels.values():
            if place.purpose == "orders":
                self._spawn(self._wake(game))

    async def message(self, game: int, message: discord.Message) -> None:
        """If what came before it cannot be read yet, the message waits in the channel with the rest."""
        async with self._queues[game]:
            if await self._ensure_current(game):
                await self._hear(game, message)

    async def caught_up(self, game: int) -> bool:
        async with self._queues[game]:
            return await self._ensure_current(game)

    def saved(self, table: Table) -> None:
        """Keep the game's timer on its next deadline, and wake the games that it left errands for."""
        game = table.sheet.game.id
        for errand in table.sheet.new_errands:
            self._spawn(self._wake(errand.target))
        self._due.pop(game, None)
        if due := deadlines.next_deadline(table):
            self._due[game] = due
            self._set_timer(game, (min(due, deadlines.next_reminder(table) or due) - utcnow()).total_seconds())

    async def close(self) -> None:
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    def _set_timer(self, game: int, seconds: float) -> None:
        if timer := self._timers.pop(game, None):
            timer.cancel()
        self._timers[game] = asyncio.get_running_loop().call_later(seconds, lambda: self._spawn(self._wake(game)))

    def _spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _wake(self, game: int) -> None:
        """Read the channel, and only then let a deadline fall."""
        async with self._room, self._queues[game]:
            try:
                if await self._catch_up(game):
                    await self._referee.run_errands(game)
                    await self._referee.tick(game)
            except Exception:
                log.exception("Game %d could not be brought up to date", game)
                self._fall_behind(game, _RETRY_SECONDS)

    def _was_away(self, game: int) -> bool:
        return game not in self._current or (game in self._due and self._due[game] + _ASLEEP < utcnow())

    async def _ensure_current(self, game: int) -> bool:
        return not self._was_away(game) or await self._catch_up(game)

    async def _catch_up(self, game: int) -> bool:
        session, table = self._session, await self._referee.look(game)
        try:
            missed = await self._missed(table)
        except (_Unreadable, discord.Forbidden):
            if not self._was_away(game):
                return True
            if game not in self._blind:
                self._blind.add(game)
                async with self._referee.aside(game) as table:
                    table.call_gms("history-closed")
            self._fall_behind(game, _RETRY_FORBIDDEN_SECONDS)
            return False
        except Exception as error:
            log.warning("Game %d will read its orders channel again shortly: %r", game, error)
            self._fall_behind(game, _RETRY_SECONDS)
            return False
        self._blind.discard(game)
        if self._was_away(game):
            await self._referee.resume(game)
        refused: set[str] = set()
        for message in filter(is_speech, missed):
            edited = message.edited_at is not None
            if seat := await self._hear(game, message, edited=edited, unanswered=refused):
                refused.add(seat)
        if session == self._session:
            self._current.add(game)
        return True

    async def _hear(
        self, game: int, message: discord.Message, *, edited: bool = False, unanswered: Collection[str] = ()
    ) -> str | None:
        """Files sent in reply to the bot go to whoever takes those. The words beside them are judged as ever."""
        replied = message.reference and message.reference.resolved
        if message.attachments and isinstance(replied, discord.Message) and replied.author == self._client.user:
            for take in self.file_takers:
                try:
                    await take(game, message, replied)
                except Exception:
                    log.exception("Game %d could not take the files of message %d", game, message.id)
        return await self._referee.hear(game, act_of(message), edited=edited, unanswered=unanswered)

    async def _missed(self, table: Table) -> list[discord.Message]:
        if table.orders_channel is None or table.over:
            return []
        known = self._client.get_channel(table.orders_channel)
        if isinstance(known, discord.TextChannel) and not known.permissions_for(known.guild.me).read_message_history:
            raise _Unreadable
        channel = self._client.get_partial_messageable(table.orders_channel, guild_id=table.sheet.game.guild)
        try:
            return [
                message async for message in channel.history(after=discord.Object(table.sheet.game.cursor), limit=None)
            ]
        except discord.NotFound:
            return []

    def _fall_behind(self, game: int, retry: int) -> None:
        self._current.discard(game)
        self._set_timer(game, retry)
