"""A game as it was loaded, to be read and never changed."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Generic, cast

from bot.core.engine import deadline_policy
from bot.core.engine.act import Act
from bot.core.engine.adapter import GameAdapter
from bot.core.engine.deadline_policy import OpenPrompt
from bot.core.engine.game_types import Command, Event, OwnCommand, OwnEvent, OwnSetup, OwnState, Setup, State
from bot.core.engine.views import GameView, playing_seat
from bot.core.text.i18n import Catalogue
from db.records import DiceKey, GameRecord, GuildResource, JournalEntry, Question, SeatHolder, SetupRow
from rules.protocol import GM, Audience, Game, Prompt, Refusal, Seat, may_know


@dataclass
class _RulesAnswers(Generic[Setup, State, Command, Event]):
    """What the rules say of one state. One act asks for it many times."""

    rules: Game[Setup, State, Command, Event]
    setup: Setup
    state: State

    @cached_property
    def prompts(self) -> tuple[Prompt[Command], ...]:
        return self.rules.awaited(self.setup, self.state)

    @cached_property
    def public_state(self) -> State:
        return self.rules.view(self.setup, self.state, ())


class GameSnapshot(Generic[Setup, State, Command, Event]):
    """One game at one moment. It has no method that changes it. Make posts from `view`, never from `last_entry`."""

    def __init__(
        self,
        record: GameRecord,
        adapter: GameAdapter[Setup, State, Command, Event],
        setup: Setup,
        now: datetime,
        reply_language: str | None = None,
        web_url: str = "",
    ) -> None:
        self._record = record
        self._setup = setup
        self._web_url = web_url
        self.adapter = adapter
        self.now = now
        self.reply_catalogue = adapter.catalogue(reply_language or record.game.language)
        """The catalogue for a private reply to whoever is acting."""
        self._answers: _RulesAnswers[Setup, State, Command, Event] | None = None
        if record.last_entry:
            self._state = adapter.storage.current_states.load(record.last_entry.state, record.last_entry.format)
        else:
            self._state = adapter.rules.initial(setup)

    def __reduce__(self) -> tuple[object, ...]:
        """A worker process gets its stored rows, and decodes them for itself."""
        setup = self.adapter.storage.setup_row(self.adapter.name, self._setup)
        return _from_rows, (self._record, self.adapter, setup, self.now)

    @property
    def catalogue(self) -> Catalogue:
        """The catalogue of `view`. Nothing is posted from a snapshot, so it is the reply's."""
        return self.reply_catalogue

    @property
    def id(self) -> int:
        """The game's id in the database."""
        return self._record.game.id

    @property
    def title(self) -> str:
        """The title that its creator gave it."""
        return self._record.game.title

    @property
    def guild(self) -> int:
        """The id of its Discord server."""
        return self._record.game.guild

    @property
    def language(self) -> str:
        """The language of its public posts."""
        return self._record.game.language

    @property
    def web_key(self) -> str:
        """The part of its war room's address that cannot be guessed."""
        return self._record.game.web_key

    @property
    def link(self) -> str:
        """The address of its war room for spectators. It is empty if the host has not turned war rooms on."""
        return f"{self._web_url}/{self.web_key}/" if self._web_url else ""

    @property
    def setup(self) -> Setup:
        """What it is played with, such as a campaign's scenario."""
        return self._setup

    @property
    def cursor(self) -> int:
        """The newest message of the orders channel that has been read."""
        return self._record.game.cursor

    @property
    def paused(self) -> datetime | None:
        """When its clocks were stopped, if they are."""
        return self._record.game.paused

    @property
    def archived(self) -> bool:
        """Whether a GM has closed it for good."""
        return bool(self._record.game.archived)

    @property
    def round(self) -> int | None:
        """The round whose dice key is in use, or None once the rules have ended the game."""
        return self.adapter.rules.round(self._state)

    @property
    def over(self) -> bool:
        """Whether it has ended or been archived."""
        return self.round is None or self.archived

    @property
    def last_entry(self) -> JournalEntry:
        """The newest journal entry. Every game has one from its creation."""
        assert self._record.last_entry
        return self._record.last_entry

    @property
    def holders(self) -> tuple[SeatHolder, ...]:
        """Who holds which seat."""
        return tuple(self._record.holders)

    @property
    def resources(self) -> tuple[GuildResource, ...]:
        """Its channels, category and roles."""
        return tuple(self._record.resources)

    @property
    def questions(self) -> tuple[Question, ...]:
        """The orders that wait for Confirm, oldest first."""
        return tuple(self._record.questions)

    @property
    def live_slots(self) -> tuple[str, ...]:
        """The slots of the posts that the bot keeps current."""
        return tuple(slot.name for slot in self._record.slots)

    @property
    def dice_keys(self) -> tuple[DiceKey, ...]:
        """Its dice keys. One that is not revealed may be shown only as its fingerprint."""
        return tuple(self._record.keys)

    @property
    def orders_channel(self) -> int | None:
        """The id of the channel that takes its orders."""
        return next((resource.id for resource in self._record.resources if resource.purpose == "orders"), None)

    def of_kind(
        self, adapter: GameAdapter[OwnSetup, OwnState, OwnCommand, OwnEvent] | None
    ) -> "GameSnapshot[OwnSetup, OwnState, OwnCommand, OwnEvent]":
        """Return this game with that adapter's types, or refuse if it is another kind of game. None allows any."""
        if adapter and adapter.name != self.adapter.name:
            raise Refusal("wrong-game")
        return cast("GameSnapshot[OwnSetup, OwnState, OwnCommand, OwnEvent]", self)

    def seats(self, user: int | None) -> list[Seat]:
        """The seats that a user holds."""
        return [holder.seat for holder in self._record.holders if user and holder.user == user]

    def playing_seat(self, user: int | None) -> Seat | None:
        """The seat that a user plays. They play one at most, and may be a GM besides."""
        return playing_seat(self._record.holders, user)

    def require_seat(self, user: int | None, seat: Seat | None = None) -> Seat:
        """Return that seat if the user holds it, or with None the seat that they play. Otherwise refuse."""
        seat = seat or self.playing_seat(user)
        if seat is None:
            raise Refusal("staff-only")
        if seat not in self.seats(user):
            raise Refusal("gm-only" if seat == GM else "not-your-seat")
        return seat

    def require_in_time(self, act: Act, seat: Seat) -> None:
        """Refuse an act that does not belong to the current phase."""
        deadline_policy.require_in_time(act, seat, self.open_prompts())

    def open_prompts(self, *, minor: bool = False) -> list[OpenPrompt[Command]]:
        """The prompts of the phase with their deadlines, and with `minor` those that run beside it too."""
        deadlines = {deadline.prompt: deadline for deadline in self._record.deadlines}
        # A kind of minor prompt that is newer than the game's last entry has no deadline until the bot starts.
        timed = [prompt for prompt in self._awaited() if prompt.id in deadlines]
        return [OpenPrompt(prompt, deadlines[prompt.id]) for prompt in timed if minor or not prompt.minor]

    def may_know(self, audience: Audience, seats: Collection[Seat] = ()) -> bool:
        """Whether those seats may know something. Once the game has ended, it has no secrets."""
        return self.round is None or may_know(audience, seats)

    def state_after(self, entry: JournalEntry, seats: Collection[Seat] = ()) -> State:
        """A past state as those seats saw it. Once the game has ended, it has no secrets."""
        state = self.adapter.storage.state_of(entry)
        if self.round is None:
            return state
        return self.adapter.rules.view(self.setup, state, seats)

    def view(
        self, seats: Collection[Seat] = (), after: JournalEntry | None = None, *, catalogue: Catalogue | None = None
    ) -> GameView[Setup, State]:
        """The game as those seats see it, now or after an entry. With no seats, it is as everyone sees it."""
        return self._view(catalogue or self.catalogue, seats, after)

    def reply_view(self, seats: Collection[Seat] = ()) -> GameView[Setup, State]:
        """Like `view`, in the language of a private reply."""
        return self._view(self.reply_catalogue, seats, None)

    def _view(
        self, catalogue: Catalogue, seats: Collection[Seat], after: JournalEntry | None
    ) -> GameView[Setup, State]:
        if after:
            state = self.state_after(after, seats)
        elif seats:
            state = self.adapter.rules.view(self.setup, self._state, seats)
        else:
            state = self._public_state()
        return GameView(
            game_id=self.id,
            title=self.title,
            catalogue=catalogue,
            setup=self.setup,
            state=state,
            holders=self.holders,
            resources=self.resources,
            due={prompt.seat: deadline.ends for prompt, deadline in self.open_prompts() if not prompt.stopped},
            timers={deadline.prompt: deadline.ends for deadline in self._record.deadlines},
            paused=self.paused is not None,
            handles={deadline.prompt: deadline.handle for deadline in self._record.deadlines},
            archived=self.archived,
            link=self.link,
        )

    def _public_state(self) -> State:
        return self._rules_answers().public_state

    def _awaited(self) -> tuple[Prompt[Command], ...]:
        if self.archived:
            return ()
        return self._rules_answers().prompts

    def _rules_answers(self) -> _RulesAnswers[Setup, State, Command, Event]:
        known = self._answers
        if known is None or known.setup is not self._setup or known.state is not self._state:
            known = self._answers = _RulesAnswers(self.adapter.rules, self._setup, self._state)
        return known


def _from_rows(record: GameRecord, adapter: GameAdapter, setup: SetupRow, now: datetime) -> GameSnapshot:
    return GameSnapshot(record, adapter, adapter.storage.setup_of(setup), now)
