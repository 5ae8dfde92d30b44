"""The only way to change a game. Messages, buttons, commands and deadlines pass through it, one at a time per game."""

import asyncio
import logging
from collections import OrderedDict, defaultdict
from collections.abc import AsyncIterator, Callable, Collection, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from datetime import datetime
from json import JSONDecodeError
from random import Random
from typing import NamedTuple, TypeVar

from pydantic import ValidationError

from bot.core.engine import apply_deadlines, imports, orders, past_plays, unused_photos
from bot.core.engine.act import Act
from bot.core.engine.adapter import GameAdapter
from bot.core.engine.channel_directory import GameDirectory
from bot.core.engine.dry_runs import refusal_post
from bot.core.engine.game_location import GameLocation
from bot.core.engine.game_types import Command, Event, OpaqueSetup, Setup, State
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.transaction import GameTransaction
from bot.core.stored_formats import Stored
from bot.core.text.escaping import escape
from bot.core.text.posts import Post
from db.connection import StorageDamaged, StorageFailed
from db.records import GameRecord, SeatHolder
from db.store import Store
from rules.protocol import GM, Doubt, Refusal

log = logging.getLogger(__name__)

Opened = TypeVar("Opened", bound=GameSnapshot)

_CACHED_SETUPS = 64
_MOST_COMPUTER_PLAYS = 200
"""How many plays in a row the computer may make. It stops a computer player that never finishes its turn."""


class Saved(NamedTuple):
    """What the rest of the bot must know of a transaction that has been saved."""

    game: GameSnapshot
    channels_with_posts: list[int]
    games_with_jobs: list[int]


@contextmanager
def _stored_data_of(game_id: int) -> Iterator[None]:
    """SQLite does not notice damage inside a row. The error leaves out the row's text, which may be a secret."""
    try:
        yield
    except JSONDecodeError:
        raise StorageDamaged(f"the state of game {game_id} cannot be read") from None
    except ValidationError as error:
        fault = error.errors()[0]
        where = ".".join(map(str, fault["loc"]))
        raise StorageDamaged(f"the state of game {game_id} cannot be read: {fault['type']} {where}".strip()) from None


class Referee:
    """Loads a game under its lock, lets one act change it, and saves the changes in one transaction."""

    def __init__(
        self, store: Store, adapters: Iterable[GameAdapter], now: Callable[[], datetime], web_url: str = ""
    ) -> None:
        self.store = store
        self.adapters = {adapter.name: adapter for adapter in adapters}
        self.directory = GameDirectory()
        self.restored: datetime | None = None
        """When the database was last restored from a backup."""
        self.on_saved: Callable[[Saved], None] = lambda saved: None
        self.on_computer_unsaved: Callable[[int], None] = lambda game_id: None
        """It is called when the computer's play could not be saved, and must be tried again later."""
        self._now = now
        self._web_url = web_url
        self._computer_failed: set[int] = set()
        """The games whose GMs have been told that the computer cannot play."""
        self._locks: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._creating = asyncio.Lock()
        self._setups: OrderedDict[str, OpaqueSetup] = OrderedDict()

    async def start(self) -> None:
        """Load what is kept in memory about the stored games."""
        self.directory = GameDirectory(await self.store.games(), await self.store.channels())
        if restored := await self.store.note("restored"):
            self.restored = datetime.fromisoformat(restored)

    # New games.

    async def require_free(self, channel_id: int) -> None:
        """Refuse a channel that a running game reads. A finished game gives its channel up."""
        channel = self.directory.channels.get(channel_id)
        if channel and not (await self.snapshot(channel.game_id)).over:
            raise Refusal("channel-taken")

    async def create(
        self,
        act: Act,
        adapter: GameAdapter[Setup, State, Command, Event],
        setup: Setup,
        location: GameLocation,
        holders: Collection[SeatHolder] = (),
        *,
        creator_is_gm: bool = True,
    ) -> GameSnapshot:
        """Make a new game. Its creator is the GM, unless the holders name one."""
        needs_gm = creator_is_gm and not any(holder.seat == GM for holder in holders)
        record = location.new_record(adapter.name, act if needs_gm else None, holders)
        game = GameTransaction(record, adapter, setup, self._now(), web_url=self._web_url)
        game.change_setup(setup)
        game.notice(act, game.catalogue("created", name=escape(act.name)), quiet=True)
        return await self._save_new(game.of_kind(None))

    async def import_game(self, act: Act, export: imports.CheckedExport, location: GameLocation) -> GameSnapshot:
        """Go on with an exported game. The importer becomes one of its GMs."""
        return await self._save_new(imports.imported_game(export, act, location, self._now(), self._web_url))

    async def _save_new(self, game: GameTransaction) -> GameSnapshot:
        async with self._creating:
            for resource in game.resources:
                await self.require_free(resource.id)
            await self._save(game)
        return game

    # Reading and changing a game.

    async def snapshot(self, game_id: int, reply_language: str | None = None) -> GameSnapshot:
        """The game as it was last saved. It does not wait for a transaction that is under way."""
        with _stored_data_of(game_id):
            return await self._open(GameSnapshot, await self.store.load(game_id), reply_language)

    @asynccontextmanager
    async def transaction(
        self, game_id: int, act: Act, reply_language: str | None = None
    ) -> AsyncIterator[GameTransaction]:
        """Hold the game for one act. An exception inside the block undoes all of it.

        Deadlines that fell before the act take effect first, and the computer plays after it.
        """
        async with self._locks[game_id]:
            game = await self._begin_act(game_id, act, reply_language)
            if apply_deadlines.any_overdue(game, act.at):
                # The end of a phase can make many tokens flee, and each flight searches the board.
                await asyncio.to_thread(apply_deadlines.expire, game, act.at)
            yield game
            if game.new_entries:
                game.mark_answered(act)
            await self._save(game)
            await self._play_computers(game)

    @asynccontextmanager
    async def maintenance(self, game_id: int) -> AsyncIterator[GameTransaction]:
        """A transaction for work that is no act in the game, such as a warning. No deadline falls in it."""
        async with self._locks[game_id]:
            game = await self._begin(game_id)
            yield game
            if game.has_changes:
                await self._save(game)
            else:
                game.close()

    # What the intake hands over: messages, the end of downtime, deadlines, and other games' jobs.

    async def judge_message(self, game_id: int, act: Act, *, doubts: Sequence[Doubt] = ()) -> None:
        """Judge a message of the orders channel. Its answer and the channel's cursor are saved together."""
        assert act.message
        try:
            async with self.transaction(game_id, act) as game:
                game.move_cursor(act.message)
                if reading := orders.quick_reading(game, act):
                    orders.judge_message(game, act, doubts=doubts, reading=reading)
                else:
                    # Reading any other message can search the whole board, and the other games must not wait for that.
                    await asyncio.to_thread(orders.judge_message, game, act, doubts=doubts)
        except Refusal:
            pass  # The message is a repeat, and has had its answer.
        except StorageFailed:
            raise  # The cursor has not moved, so the message will be read again.
        except Exception:
            log.exception("Game %d could not judge message %d", game_id, act.message)
            async with self.transaction(game_id, act) as game:
                game.reply_to_order(act, game.playing_seat(act.user), Post(game.catalogue("order-failed")))
                game.mark_answered(act)
                game.move_cursor(act.message)

    async def resume_after_downtime(self, game_id: int) -> None:
        """Give back the time that downtime took. Call it before judging the orders that were posted meanwhile."""
        async with self._locks[game_id]:
            game = await self._begin(game_id)
            await self._announce_restore(game)
            if not game.over:
                game.start_missing_clocks()
                game.update_live_posts()  # A new release may word them differently, or have more of them.
            apply_deadlines.postpone_after_downtime(game)
            await self._save(game)
            await self._play_computers(game)

    async def _announce_restore(self, game: GameTransaction) -> None:
        if self.restored is None or game.last_entry.at >= self.restored or game.over:
            return
        act = Act(f"restored:{self.restored.isoformat()}", max(game.now, self.restored))
        if not await self.store.answered(game.id, act.source):
            game.mark_answered(act)
            game.forget_live_posts()  # The posts in the channel show a position that the backup does not have.
            game.notice(act, game.catalogue("restored", number=game.last_entry.number))

    async def check_deadlines(self, game_id: int) -> None:
        """Let the deadlines that have fallen take effect, and post the reminders that are due."""
        now = self._now()
        async with self.transaction(game_id, Act(f"tick:{now.isoformat()}", now)) as game:
            apply_deadlines.remind(game)

    async def run_jobs(self, game_id: int) -> None:
        """Do the jobs that other games have left for this one, each once."""
        for job in await self.store.waiting_jobs(game_id):
            act = Act(f"errand:{job.id}", self._now())
            try:
                async with self.transaction(game_id, act) as game:
                    if game.over:
                        raise Refusal("archived")
                    body = Stored(job.body, job.format)
                    seat, command = game.adapter.hooks.command_for_job(game.setup, game.view().state, body)
                    game.play(act, seat, command)
            except Refusal as refusal:
                async with self.transaction(game_id, act) as game:
                    game.post([refusal_post(game, game.view(), refusal, "job-refused")])
                    game.mark_answered(act)

    # Loading and saving. Whoever is going to save holds the game's lock.

    async def _begin(self, game_id: int) -> GameTransaction:
        with _stored_data_of(game_id):
            return await self._open(GameTransaction, await self.store.load(game_id))

    async def _begin_act(self, game_id: int, act: Act, reply_language: str | None) -> GameTransaction:
        with _stored_data_of(game_id):
            record = await self.store.load_unless_answered(game_id, act.source, act.message)
            if record is None:
                raise Refusal("repeated")
            return await self._open(GameTransaction, record, reply_language)

    async def _open(self, kind: type[Opened], record: GameRecord, reply_language: str | None = None) -> Opened:
        adapter = self.adapters[record.game.kind]
        digest = record.game.setup
        if digest not in self._setups:
            self._setups[digest] = adapter.storage.setup_of(await self.store.setup(digest))
        self._setups.move_to_end(digest)
        if len(self._setups) > _CACHED_SETUPS:
            self._setups.popitem(last=False)
        return kind(record, adapter, self._setups[digest], self._now(), reply_language, self._web_url)

    async def _save(self, game: GameTransaction) -> None:
        has_played = any(entry.kind == "play" and entry.round for entry in game.new_entries)
        if has_played and game.round is None:
            plays = await past_plays.for_recap(self.store, game)
            game.post(game.adapter.presenter.closing_posts(game.view(), plays))
        await unused_photos.drop(self.store, game)
        record = game.close()
        await self.store.save(record)
        if record.changed("resources"):
            self.directory.update(record.game, record.resources)
        self.directory.update_web_key(record.game)
        self.on_saved(Saved(game, [row.channel for row in record.new_posts], [job.target for job in record.new_jobs]))

    async def _play_computers(self, after: GameSnapshot) -> None:
        """Let the computer answer its prompts. Each play is saved by itself, so its failure undoes nobody's order."""
        try:
            for _ in range(_MOST_COMPUTER_PLAYS):
                played = await self._play_computer(after)
                if played is None:
                    return
                after = played
        except StorageFailed:
            log.warning("The computer's play in game %d could not be saved", after.id)
            self.on_computer_unsaved(after.id)
        except Exception:
            log.exception("The computer could not play in game %d", after.id)
            if after.id not in self._computer_failed:
                self._computer_failed.add(after.id)
                game = await self._begin(after.id)
                game.notify_gms("computer-failed")
                await self._save(game)

    async def _play_computer(self, after: GameSnapshot) -> GameSnapshot | None:
        """Make one play for the computer and return the game after it, or return None if it is not awaited."""
        names = {holder.seat: holder.name for holder in after.holders if holder.rank == "computer"}
        running = [prompt for prompt, _ in after.open_prompts() if not prompt.stopped]
        prompt = next((prompt for prompt in running if prompt.seat in names), None)
        if prompt is None:
            return None
        game = await self._begin(after.id)
        view = game.view([prompt.seat]).state
        command = await asyncio.to_thread(game.adapter.hooks.computer_command, game.setup, view, prompt, Random())
        act = Act(f"computer:{game.last_entry.number}", game.now, name=names[prompt.seat])
        await asyncio.to_thread(game.play, act, prompt.seat, command)
        await self._save(game)
        return game
