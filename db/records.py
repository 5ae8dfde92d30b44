"""The rows of the database. A row's fields are its table's columns, in order, without the `game` column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal, NamedTuple


class SetupRow(NamedTuple):
    """What a game was made with, such as a campaign's scenario, as JSON."""

    digest: str
    format: int
    body: str


class GameRow(NamedTuple):
    """A game's own row. Its id is 0 until it is first saved."""

    id: int
    kind: str
    guild: int
    title: str
    language: str
    setup: str
    """The digest of its current setup."""
    cursor: int
    """The newest message of the orders channel that has been read."""
    paused: datetime | None = None
    archived: bool = False
    web_key: str = ""
    """The part of its war room's address that cannot be guessed."""


Purpose = Literal["orders", "planning", "category", "role"]


class GuildResource(NamedTuple):
    """A Discord channel, category or role that serves a game. Its table is `places`."""

    id: int
    purpose: Purpose
    team: str = ""
    made: bool = False
    """The bot made it, and so may remove it."""


Rank = Literal["commander", "deputy", "player", "computer", "gm"]


class SeatHolder(NamedTuple):
    """A person, or the computer, who acts for a seat."""

    seat: str
    rank: Rank
    user: int
    """It is 0 for the computer."""
    name: str


EntryKind = Literal["play", "notice", "rollback", "import"]


class JournalEntry(NamedTuple):
    """One thing that happened in a game, with the whole state after it."""

    number: int
    kind: EntryKind
    round: int
    setup: str
    at: datetime
    user: int | None
    name: str
    seat: str
    source: str
    """What caused it, such as `message:ID`. It is unique in the game, so nothing is played twice."""
    text: str
    audience: str
    format: int
    """The game's format in which the command, the events and the state were written."""
    command: str
    rolls: str
    events: str
    state: str


class EntryOutline(NamedTuple):
    """The columns of a `JournalEntry` that tell what happened. They are read without unpacking any state."""

    number: int
    kind: EntryKind
    round: int
    user: int | None
    seat: str
    format: int
    command: str
    rolls: str
    events: str


AnyEntry = JournalEntry | EntryOutline


class PackedEntry(NamedTuple):
    """A journal entry as it is stored. Unless `base` is its own number, its `state` holds only what it changed."""

    entry: JournalEntry
    base: int


class DiceKey(NamedTuple):
    """The secret from which a round's rolls follow."""

    round: int
    key: bytes
    revealed: bool = False


class KeptRoll(NamedTuple):
    """A label that was rolled before a rollback, with the fingerprint of the key that it must use again."""

    label: str
    fingerprint: str


class SlotRow(NamedTuple):
    """A live post, which the bot keeps editing, with a digest of what it last said."""

    name: str
    digest: str


class Deadline(NamedTuple):
    """When an open prompt runs out of time."""

    prompt: str
    handle: str
    """A short name for the prompt, which fits in a button."""
    opened: datetime
    due: datetime
    grace: datetime | None = None
    """The end of the extra time that an unconfirmed order has earned."""
    remind: datetime | None = None
    stopped: datetime | None = None
    """Since when its clock stands still, because somebody else is awaited."""

    @property
    def ends(self) -> datetime:
        """When the prompt's default is played."""
        return self.grace or self.due


REFUSED = "refused:"
"""How the id of a `Question` begins if it is a refused order."""


class Question(NamedTuple):
    """An order that waits for a press of Confirm, or a refused one with any order that was suggested instead."""

    id: str
    source: str
    seat: str
    text: str
    private: bool
    format: int
    commands: str
    """The readings that were offered, as JSON."""
    foresights: str
    """For each reading, a digest of the events that its dry run showed, as JSON."""
    prompts: str
    """The ids of the prompts that were open when it was asked, as JSON."""

    @property
    def is_refusal(self) -> bool:
        """Whether it is a refused order."""
        return self.id.startswith(REFUSED)

    @property
    def has_public_button(self) -> bool:
        """Whether a post in the orders channel offers to play it."""
        return not self.private and self.commands != "[]"


class OutboxRow(NamedTuple):
    """A post that waits to be delivered."""

    channel: int
    at: datetime
    slot: str | None
    """Posts of one slot are one message, which is edited."""
    body: str
    format: int
    seat: str | None = None
    """The seat whose order it refuses or asks about."""
    id: int = 0
    game: int = 0


class WebCredential(NamedTuple):
    """A personal link to a war room that has not been used, or the session that one has opened."""

    digest: str
    kind: Literal["link", "session"]
    web_key: str
    """The key of the war room that it is for. A new key thus revokes it."""
    user: int
    seat: str
    expires: datetime


class SentPost(NamedTuple):
    """Where a post has been delivered."""

    message: int
    thread: int | None = None
    """It is None for a message in the post's own channel."""


class ThreadRow(NamedTuple):
    """A thread that the bot has opened on the live post of a slot."""

    id: int
    channel: int
    slot: str
    cursor: int
    """The newest message of the thread that has been read."""


class CrossGameJob(NamedTuple):
    """Work that one game leaves for another, such as a match's result for its campaign. Its table is `errands`."""

    target: int
    body: str
    format: int
    id: int = 0
    game: int = 0


@dataclass
class GameRecord:
    """A game's current rows, and the rows that are to be added. It is saved in one transaction."""

    game: GameRow
    last_entry: JournalEntry | None = None
    resources: list[GuildResource] = field(default_factory=list)
    holders: list[SeatHolder] = field(default_factory=list)
    keys: list[DiceKey] = field(default_factory=list)
    deadlines: list[Deadline] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    kept_rolls: list[KeptRoll] = field(default_factory=list)
    slots: list[SlotRow] = field(default_factory=list)
    new_setups: list[SetupRow] = field(default_factory=list)
    new_photos: dict[str, bytes] = field(default_factory=dict)
    kept_photos: set[str] | None = None
    """If it is given, the game's other photos are deleted."""
    imported_entries: Sequence[PackedEntry] = ()
    """The journal that a new game begins with. `new_entries` follow it."""
    new_entries: list[JournalEntry] = field(default_factory=list)
    new_posts: list[OutboxRow] = field(default_factory=list)
    new_jobs: list[CrossGameJob] = field(default_factory=list)
    new_answers: list[str] = field(default_factory=list)
    """The sources that have now had their answer, whether or not they reached the journal."""
    unseen_replies: frozenset[str] = frozenset()
    """If it was loaded for a message, the seats with a refusal or a question that had not been posted before it."""
    loaded: dict[str, list[object]] = field(default_factory=dict)
    """The lists of current rows as they were loaded, by field name."""

    def changed(self, name: str) -> bool:
        """Whether that list of current rows differs from what was loaded."""
        return bool(getattr(self, name) != self.loaded.get(name, []))
