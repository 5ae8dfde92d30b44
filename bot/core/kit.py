"""What the referee needs from a game beyond its rules: how to store it and how to tell it."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from random import Random
from typing import Any, Generic, TypeVar

from bot.core.catalogue import Catalogue
from bot.core.codec import Codec
from bot.core.posts import Post
from db.records import Holder, Place
from rules.protocol import Command, Doubt, Event, Game, Prompt, Refusal, Seat, State, Told

Setup = TypeVar("Setup")


@dataclass(frozen=True)
class Outlook(Generic[Setup, State]):
    """A game as some audience sees it. Text and pictures are made from this, and never from the full state."""

    game: int
    title: str
    words: Catalogue
    setup: Setup
    view: State
    holders: Sequence[Holder]
    places: Sequence[Place]
    due: Mapping[Seat, datetime]
    """The awaited seats, each with its deadline."""

    def users(self, *seats: Seat) -> tuple[int, ...]:
        return tuple(dict.fromkeys(holder.user for holder in self.holders if holder.seat in seats and holder.user))

    def place(self, purpose: str, team: str = "") -> int | None:
        return next((place.id for place in self.places if (place.purpose, place.team) == (purpose, team)), None)


@dataclass(frozen=True)
class Story(Generic[Command, Event]):
    """What some audience may know of one play."""

    seat: Seat
    author: str | None
    """None when a clock ran out."""
    command: Command | None
    events: Sequence[Event]


class Kit(ABC, Generic[Setup, State, Command, Event]):
    name: str
    format: int
    """Stored with every setup, state, command and event. Raise it when their shape changes."""
    rules: Game[Setup, State, Command, Event]

    def __init__(self, setup: Any, state: Any, command: Any, event: Any) -> None:
        self.setups: Codec[Setup] = Codec(setup)
        self.states: Codec[State] = Codec(state)
        self.commands: Codec[tuple[Command, ...]] = Codec(tuple[command, ...])
        self.events: Codec[tuple[Told[Event], ...]] = Codec(tuple[Told[event], ...])

    @abstractmethod
    def tell(self, outlook: Outlook[Setup, State], story: Story[Command, Event]) -> list[Post]:
        """The posts about a play. The first one answers its author."""

    @abstractmethod
    def foretell(self, outlook: Outlook[Setup, State], command: Command, events: Sequence[Event]) -> Post:
        """What a command would do, from a dry run."""

    @abstractmethod
    def explain(self, outlook: Outlook[Setup, State], trouble: Refusal | Doubt) -> str: ...

    @abstractmethod
    def ask(self, outlook: Outlook[Setup, State], prompt: Prompt[Command]) -> tuple[str, dict[str, str]]:
        """The text of a prompt that has options, and a label for each of them."""

    def seated(self, outlook: Outlook[Setup, State], seat: Seat | None) -> list[Post]:
        """The posts about a new game, or about a seat that has changed hands."""
        return []

    def teams(self, setup: Setup) -> dict[str, tuple[Seat, ...]]:
        """The seats that share each planning channel."""
        return {}

    def rehearsal(self, setup: Setup, view: State, seat: Seat) -> State:
        """The position on which a seat plans ahead while it is not its turn."""
        return view

    def decide(self, setup: Setup, view: State, prompt: Prompt[Command], rng: Random) -> Command:
        """The computer's answer to a prompt."""
        return prompt.default


AnyKit = Kit[Any, Any, Any, Any]
