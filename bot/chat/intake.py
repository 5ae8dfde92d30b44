"""Hands each game its messages and its deadlines in the order in which they happened, downtime included."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime

import discord
from discord.utils import utcnow

from bot.chat.alerts import Alerts
from bot.chat.courier import Courier
from bot.chat.user_messages import act_of, has_text_file, is_from_user, is_from_webhook, messages_after
from bot.core.actions.orders import warn_not_counted, warn_text_file, warn_webhook
from bot.core.engine import apply_deadlines, deadline_policy, orders
from bot.core.engine.referee import Referee, Saved
from bot.core.engine.snapshot import GameSnapshot
from bot.core.text.i18n import Catalogue
from db.connection import StorageDamaged, StorageFailed
from rules.protocol import Doubt

log = logging.getLogger(__name__)

AttachmentHandler = Callable[[int, discord.Message, discord.Message | None], Awaitable[None]]
"""It takes a game's id, a message with files, and the bot's post that the message replies to, if any."""

_RETRY_SECONDS = 30
_RETRY_FORBIDDEN_SECONDS = 900
_RETRY_UNDELIVERED_SECONDS = 300
_CATCH_UPS_AT_ONCE = 8
_MESSAGES_AT_ONCE = 12
"""Each game that is being judged has its state in memory. Hundreds at once make the garbage collector stall the bot."""
_DEADLINES_AT_ONCE = 2
"""Many games share a closing hour. Few are judged at once, so that the gateway is heard between them."""


class _HistoryClosed(Exception):
    """The bot lacks Read Message History. Discord would give it an empty history and no error."""


class Intake:
    """Keeps a queue and a timer for each game. Nothing overtakes a message that the bot has yet to read."""

    def __init__(self, client: discord.Client, referee: Referee, courier: Courier, alerts: Alerts) -> None:
        self._client = client
        self._referee = referee
        self._courier = courier
        self._alerts = alerts
        self.attachment_handlers: list[AttachmentHandler] = []
        self._caught_up: set[int] = set()
        """The games whose orders channels have been read in this gateway session."""
        self._disconnected: set[int] = set()
        self._told_history_closed: set[int] = set()
        self._gaps: Counter[int] = Counter()
        """How often each game has missed messages. A catch-up counts only if no new gap began during it."""
        self._next_deadlines: dict[int, datetime] = {}
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._queues: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._catch_up_limit = asyncio.Semaphore(_CATCH_UPS_AT_ONCE)
        self._message_limit = asyncio.Semaphore(_MESSAGES_AT_ONCE)
        self._deadline_limit = asyncio.Semaphore(_DEADLINES_AT_ONCE)
        self._closed = False

    # What happens to the gateway connection.

    def disconnected(self, games: Iterable[int]) -> None:
        """Those games' connection is down. No press can reach the bot, so no deadline may fall."""
        self._disconnected.update(games)

    def missed(self, games: Iterable[int]) -> None:
        """Those games may have had messages that the bot never got. Discord replays nothing to a new session."""
        for game_id in games:
            self._gaps[game_id] += 1
            self._caught_up.discard(game_id)

    def reconnected(self, games: Iterable[int]) -> None:
        """Those games' connection is back, so read what they missed and start their timers."""
        for game_id in games:
            self._disconnected.discard(game_id)
            if game_id not in self._caught_up or game_id not in self._timers:
                self._wake_soon(game_id)

    async def close(self) -> None:
        """Cancel every timer and every task."""
        self._closed = True
        for timer in self._timers.values():
            timer.cancel()
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    # Messages.

    async def take_message(self, game_id: int, message: discord.Message) -> None:
        """Judge a live message. If what came before it cannot be read yet, it waits in the channel with the rest."""
        async with self._queues[game_id]:
            try:
                if await self._catch_up_if_behind(game_id):
                    await self._judge(game_id, message)
            except StorageFailed as failure:
                self.retry_later(game_id)
                await self._alerts.storage_failed(failure)
                await self._say_order_waits(game_id, message, failure)

    async def _say_order_waits(self, game_id: int, message: discord.Message, failure: StorageFailed) -> None:
        """The reply is sent directly, since the outbox cannot be written either."""
        # A game that cannot be read cannot tell an order from talk, so then every message is answered.
        with suppress(StorageFailed):
            game = await self._referee.snapshot(game_id)
            if not await asyncio.to_thread(orders.is_order, game, act_of(message)):
                return
        catalogue = Catalogue(self._referee.directory.games[game_id].language)
        await message.reply(
            catalogue("order-waits-for-restore" if isinstance(failure, StorageDamaged) else "order-waits")
        )

    async def catch_up(self, game_id: int) -> bool:
        """Judge every message that was posted before now. Return False if the channel cannot be read."""
        async with self._queues[game_id]:
            try:
                return await self._catch_up_if_behind(game_id)
            except StorageFailed:
                self.retry_later(game_id)
                raise

    def _is_behind(self, game_id: int) -> bool:
        if game_id not in self._caught_up:
            return True
        deadline = self._next_deadlines.get(game_id)
        return deadline is not None and deadline_policy.was_missed(deadline, utcnow())

    async def _catch_up_if_behind(self, game_id: int) -> bool:
        return not self._is_behind(game_id) or await self._read_channel(game_id)

    async def _read_channel(self, game_id: int) -> bool:
        """Judge the messages after the game's cursor. Return whether the game may go on."""
        gaps_before = self._gaps[game_id]
        game = await self._referee.snapshot(game_id)
        try:
            missed = await self._unread_messages(game)
        except discord.NotFound:
            # With nowhere to post an order, no deadline may fall. The other channels still take commands.
            await self._alerts.tell_gms(game_id, game.orders_channel or 0, "alert-channel-deleted")
            await self._referee.resume_after_downtime(game_id)
            return True
        except (_HistoryClosed, discord.Forbidden) as error:
            if isinstance(error, _HistoryClosed) and not self._is_behind(game_id):
                return True  # Every message so far has arrived live, so the history is not needed.
            await self._report_no_access(game)
            self.retry_later(game_id, _RETRY_FORBIDDEN_SECONDS)
            return False
        except Exception as error:
            log.warning("Game %d will read its orders channel again shortly: %r", game_id, error)
            self.retry_later(game_id)
            return False
        self._told_history_closed.discard(game_id)
        if self._is_behind(game_id):
            await self._referee.resume_after_downtime(game_id)
        for message in missed:
            if is_from_webhook(message):
                await warn_webhook(self._referee, game_id, act_of(message, "webhook"), message.channel.id)
            elif is_from_user(message):
                await self._judge(game_id, message, self._doubts_about_missed(message))
        if gaps_before == self._gaps[game_id]:
            self._caught_up.add(game_id)
        return True

    async def _unread_messages(self, game: GameSnapshot) -> list[discord.Message]:
        if game.orders_channel is None or game.over:
            return []
        cached = self._client.get_channel(game.orders_channel)
        if isinstance(cached, discord.TextChannel | discord.Thread):
            permissions = cached.permissions_for(cached.guild.me)
            if not permissions.view_channel:
                self._caught_up.discard(game.id)
            if not permissions.read_message_history:
                raise _HistoryClosed
        channel = self._client.get_partial_messageable(game.orders_channel, guild_id=game.guild)
        unread = await messages_after(channel, game.cursor)
        if self._is_behind(game.id):
            unread += await self._unread_in_threads(game)
        return sorted(unread, key=lambda message: message.id)

    async def _unread_in_threads(self, game: GameSnapshot) -> list[discord.Message]:
        """A thread that is deleted or closed to the bot holds up nothing."""
        unread = []
        for thread in await self._referee.store.live_threads(game.id):
            channel = self._client.get_partial_messageable(thread.id, guild_id=game.guild)
            with suppress(discord.NotFound, discord.Forbidden):
                unread += await messages_after(channel, thread.cursor)
        return unread

    async def _report_no_access(self, game: GameSnapshot) -> None:
        if self._client.is_ready() and not self._client.get_guild(game.guild):
            await self._alerts.tell_gms(game.id, game.orders_channel or 0, "alert-removed")
        elif game.id not in self._told_history_closed:
            self._told_history_closed.add(game.id)
            async with self._referee.maintenance(game.id) as transaction:
                transaction.notify_gms("history-closed")

    def _doubts_about_missed(self, message: discord.Message) -> list[Doubt]:
        doubts = []
        if message.edited_at:
            doubts.append(Doubt("edited"))
        if self._referee.restored and message.created_at < self._referee.restored:
            doubts.append(Doubt("restored"))
        return doubts

    async def _judge(self, game_id: int, message: discord.Message, doubts: Sequence[Doubt] = ()) -> None:
        if message.attachments:
            await self._hand_over_attachments(game_id, message)
        if message.channel.id not in self._referee.directory.channels:
            await self._judge_in_thread(game_id, message)
            return
        if has_text_file(message):
            await warn_text_file(self._referee, game_id, act_of(message, "file"), message.channel.id)
        for forwarded in message.message_snapshots:
            act = replace(act_of(message, "forward"), text=forwarded.content)
            await warn_not_counted(self._referee, game_id, act, "forward-ignored", message.channel.id)
        async with self._message_limit:
            await self._referee.judge_message(game_id, act_of(message), doubts=doubts)

    async def _judge_in_thread(self, game_id: int, message: discord.Message) -> None:
        """A thread takes a report's photos, and no orders."""
        await warn_not_counted(self._referee, game_id, act_of(message), "thread-ignored", message.channel.id)
        await self._referee.store.move_thread_cursor(message.channel.id, message.id)

    async def _hand_over_attachments(self, game_id: int, message: discord.Message) -> None:
        replied = message.reference.resolved if message.reference else None
        own_post = replied if isinstance(replied, discord.Message) and replied.author == self._client.user else None
        for handle in self.attachment_handlers:
            try:
                await handle(game_id, message, own_post)
            except StorageFailed:
                raise
            except Exception:
                log.exception("Game %d could not take the files of message %d", game_id, message.id)

    # Timers.

    def on_saved(self, saved: Saved) -> None:
        """Keep the game's timer on its next deadline or reminder, and wake the games that it left jobs for."""
        for target in saved.games_with_jobs:
            self._wake_soon(target)
        game = saved.game
        self._next_deadlines.pop(game.id, None)
        if deadline := apply_deadlines.next_deadline(game):
            self._next_deadlines[game.id] = deadline
            wake_at = min(deadline, apply_deadlines.next_reminder(game) or deadline)
            seconds = (wake_at - utcnow()).total_seconds()
            if not self._retries_within(game.id, seconds):
                self._set_timer(game.id, seconds)

    def _retries_within(self, game_id: int, seconds: float) -> bool:
        timer = self._timers.get(game_id)
        if timer is None or game_id in self._caught_up:
            return False
        return timer.when() < asyncio.get_running_loop().time() + seconds

    def retry_later(self, game_id: int, seconds: int = _RETRY_SECONDS) -> None:
        """Treat the game as having missed messages, and try to bring it up to date after a pause."""
        self._caught_up.discard(game_id)
        self._set_timer(game_id, seconds)

    def _set_timer(self, game_id: int, seconds: float) -> None:
        self._cancel_timer(game_id)
        self._timers[game_id] = asyncio.get_running_loop().call_later(seconds, self._wake_soon, game_id)

    def _cancel_timer(self, game_id: int) -> None:
        if timer := self._timers.pop(game_id, None):
            timer.cancel()

    def _wake_soon(self, game_id: int) -> None:
        if not self._closed:
            task = asyncio.create_task(self._wake(game_id))
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def _wake(self, game_id: int) -> None:
        async with self._queues[game_id], self._catch_up_limit:
            self._cancel_timer(game_id)
            if game_id in self._disconnected or game_id not in self._referee.directory.games:
                return
            try:
                await self._bring_up_to_date(game_id)
            except StorageFailed as failure:
                self.retry_later(game_id)
                await self._alerts.storage_failed(failure)
            except Exception:
                log.exception("Game %d could not be brought up to date", game_id)
                self.retry_later(game_id)
                await self._alerts.tell_host("alert-stuck", game=game_id)

    async def _bring_up_to_date(self, game_id: int) -> None:
        """Read the channel first, and only then let a deadline fall."""
        if await self._wait_for_delivery(game_id) or not await self._read_channel(game_id):
            return
        await self._referee.run_jobs(game_id)
        async with self._deadline_limit:
            # This is checked again, because the deadline may have come while the channel was being read.
            if not await self._wait_for_delivery(game_id):
                await self._referee.check_deadlines(game_id)

    async def _wait_for_delivery(self, game_id: int) -> bool:
        """Put off a deadline that has come while posts are stuck, since one of them may be the call to play."""
        deadline = self._next_deadlines.get(game_id)
        if deadline is None or deadline > utcnow():
            return False
        game = await self._referee.snapshot(game_id)
        stuck = await self._courier.is_stuck(game.orders_channel or 0)
        if stuck:
            self.retry_later(game_id, _RETRY_UNDELIVERED_SECONDS)
        return stuck
