"""A game at one moment. A battle that waits for an answer is plain data in it."""

from dataclasses import dataclass, field
from typing import Literal

from rules.hexes import Hex
from rules.protocol import Seat
from rules.tactics.figures import Figure

Phase = Literal["conditions", "strength", "risk", "damage"]
PHASES: tuple[Phase, ...] = ("conditions", "strength", "risk", "damage")
ATTACKER, DEFENDER = 0, 1

TOKEN_TYPES = ("mystery", "feat", "deal", "anomaly", "intrigue")
HARDEST = 3


@dataclass(frozen=True)
class Character:
    name: str
    influence: int = 0
    resources: int = 0


@dataclass(frozen=True)
class Player:
    character: Character
    storyteller: bool = False
    """The storyteller's own squads know no limits, and may come in at any time."""
    wants: Seat | None = None
    """The partner that this player has named. Two who name each other are one strategist."""
    computer: bool = False
    """The computer holds the seat. It leaves every decision to a partner who is a person."""


@dataclass(frozen=True)
class Strategist:
    """One player or two partners. It goes by its first seat."""

    seats: tuple[Seat, ...]
    resources: int = 0
    points: int = 0


@dataclass(frozen=True)
class Squad:
    number: int
    strategist: Seat
    figures: tuple[int, ...]
    at: Hex | None = None
    """None until the game starts."""
    steps: int = 0
    stirred: bool = False
    """It has moved or used a property this turn."""
    rooted: bool = False
    """It may not move or use another property this turn."""
    done: bool = False


@dataclass(frozen=True)
class Token:
    number: int
    type: str
    """One of `TOKEN_TYPES`, or a name of the storyteller's own."""
    difficulty: int
    at: Hex
    secret: str = ""


@dataclass(frozen=True)
class Inquiry:
    """What Разведка or Расследование has earned a strategist about a token."""

    token: int
    strategist: Seat
    property: str
    questions: int = 0
    waiting: bool = True
    """The storyteller owes an answer."""
    asked: tuple[str, ...] = ()


@dataclass(frozen=True)
class Scene:
    token: int
    strategist: Seat
    actions: dict[int, int]
    """Each figure in it, with the actions that it has left."""
    playing: bool = True
    """Until its players run out of time or of actions. Then only the storyteller is awaited."""


@dataclass(frozen=True)
class Step:
    """One thing that a squad is told to do. A verb uses the fields that it takes."""

    squad: int
    verb: str
    """`move`, `attack`, `activate`, `exchange`, `end-turn`, or a property."""
    target: int | None = None
    token: int | None = None
    figures: tuple[int, ...] = ()
    path: tuple[Hex, ...] = ()
    borrowed: str = ""
    by: int | None = None
    """Which of the squad's figures uses the property, if it matters."""


END_TURN = Step(0, "end-turn")


@dataclass(frozen=True)
class Proposal:
    """Orders for a mixed squad, which wait for the other partner."""

    seat: Seat
    steps: tuple[Step, ...]


@dataclass(frozen=True)
class Battle:
    squads: tuple[int, int]
    """The attacker, then the defender. So is every pair here."""
    strategists: tuple[Seat, Seat]
    phase: Phase = "conditions"
    totals: tuple[int, int] = (0, 0)
    rolled: tuple[int, int] = (0, 0)
    decided: bool = False
    winner: int | None = None
    acted: dict[int, str] = field(default_factory=dict)
    """Each figure that has had its action, with the property. One that arrived in mid-battle has none."""
    saved: dict[int, str] = field(default_factory=dict)
    """The figures that have had their roll against being finished off."""
    silenced: dict[int, str] = field(default_factory=dict)
    """Figures that act no more, each with the property that stopped it. The next three name their cause too."""
    unarmed: dict[int, str] = field(default_factory=dict)
    """Figures that add no Strength."""
    penniless: dict[int, str] = field(default_factory=dict)
    """Sides that may not pay."""
    guarded: dict[int, str] = field(default_factory=dict)
    """Sides whose figures the enemy cannot remove."""


@dataclass(frozen=True)
class Task:
    """The next thing to happen, perhaps after a choice."""

    what: str
    subject: int = 0
    """A phase's index, a side or a figure."""
    figure: int = 0
    """Whose property brought it about."""
    property: str = ""


@dataclass(frozen=True)
class Choice:
    """With no property and no figure, it is to do nothing."""

    property: str = ""
    figure: int | None = None
    amount: int = 0

    def key(self) -> str:
        return f"{self.property}.{self.figure or ''}.{self.amount}"


PASS = Choice()


@dataclass(frozen=True)
class Presets:
    """A player's standing answers. Only that player knows them."""

    spend: int | None = None
    """The most to pay for one property without being asked. None is to be asked."""
    targets: bool = False
    """Take the default target."""
    losses: bool = False
    """Give up the weakest figure."""
    shields: tuple[int, ...] = ()
    """The figures that take damage before the others."""
    figures: dict[int, str] = field(default_factory=dict)
    """For a figure: `ask`, `never`, or the property that it uses whenever that helps."""


@dataclass(frozen=True)
class State:
    phase: Literal["lobby", "turn", "scene", "over"] = "lobby"
    round: int = 1
    players: dict[Seat, Player] = field(default_factory=dict)
    strategists: dict[Seat, Strategist] = field(default_factory=dict)
    order: tuple[Seat, ...] = ()
    turn: int = 0
    """An index into `order`."""
    figures: dict[int, Figure] = field(default_factory=dict)
    squads: dict[int, Squad] = field(default_factory=dict)
    tokens: dict[int, Token] = field(default_factory=dict)
    used: tuple[int, ...] = ()
    """The figures that can use no movement property for the rest of this turn."""
    queue: tuple[Step, ...] = ()
    """The rest of a message, which waits for the agenda."""
    agenda: tuple[Task, ...] = ()
    battle: Battle | None = None
    votes: dict[Seat, Choice | None] = field(default_factory=dict)
    """The answers so far to the open question. None is a silence."""
    proposal: Proposal | None = None
    scenes: tuple[Scene, ...] = ()
    inquiries: tuple[Inquiry, ...] = ()
    presets: dict[Seat, Presets] = field(default_factory=dict)
    house: dict[str, dict[str, int]] = field(default_factory=dict)
    """The numbers of properties that the storyteller has changed."""
    silences: int = 0
    """The turns that have run out of time since a player last gave an order."""
    winners: tuple[Seat, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)
    """How many there have been of whatever is numbered."""
    rolls: dict[str, int] = field(default_factory=dict)
    """In this round, by purpose and subject."""
