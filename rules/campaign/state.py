"""A campaign at one moment. All of it is frozen, and all of it is stored after every command."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal, TypeVar

from rules.campaign.board import Facility
from rules.campaign.gm_decision_types import Motion, Shortening
from rules.campaign.tabletop import Pairing, Player, TabletopGame, Troops
from rules.hexes import Hex

Mode = Literal["none", "attack", "defence", "hold", "siege", "march"]
Pool = Literal["infantry", "vehicles"]
Phase = Literal["lobby", "muster", "deployment", "garrison", "turn", "battles", "over"]
"""The set-up is `muster` for the СПО swap and the cultists, then blind `deployment`, then `garrison` for СПО."""
Notice = Literal["signup", "reports", "last-call"]
"""What players are told in a battle phase: sign-up is closing, reports are due, and the phase is about to end."""


@dataclass(frozen=True)
class Token:
    """One piece on the map. `letter` names its type in its army."""

    name: str
    army: str
    letter: str
    infantry: int
    vehicles: int
    ap: int
    at: Hex | None = None
    """None in orbit, before deployment, and once destroyed."""
    mode: Mode = "none"
    moved: bool = False
    chose_mode: bool = False
    planted: bool = False
    spent_by: Literal["airlift", "retreat"] | None = None
    """What has ruled out further orders this turn."""
    routed: bool = False
    caught_in: int = 0
    """The last stage in which it was attacked while routed."""
    pursues: bool = True
    loses_first: Pool = "vehicles"
    fell_at: Hex | None = None
    """Where it was destroyed."""
    regroups_in: int = 0
    """The last stage whose turn it must sit out, because it was attacked in the second turn of the stage before."""

    @property
    def strength(self) -> int:
        """Infantry and vehicles together."""
        return self.infantry + self.vehicles

    @property
    def destroyed(self) -> bool:
        """A token is destroyed when it has no infantry."""
        return self.infantry == 0


@lru_cache(maxsize=1024)
def by_name(name: str) -> tuple[str, int]:
    """The order of token names, which picks among equal tokens: П2 comes before П10."""
    letters = name.rstrip("0123456789")
    return letters, int(name[len(letters) :])


@dataclass(frozen=True)
class Holding:
    """What has happened to a city."""

    at: Hex
    banner: str | None = None
    recruits: tuple[str, ...] = ()
    """A side is here once for each time it took the city and has not yet recruited."""
    uprising: str | None = None
    """The side that raised it."""
    garrison: str | None = None
    """The token that is putting the uprising down, and has been here since a stage began."""
    held: int = 0
    """How many whole stages that token has been here."""
    ready: dict[Facility, int] = field(default_factory=dict)
    """The stage from which each used facility works again."""


@dataclass(frozen=True)
class Depot:
    """An army's supply."""

    received: Troops = field(default_factory=Troops)
    """All that its tokens have been given in the campaign, which the scenario caps."""
    ready: int = 0
    """The stage from which it may reinforce again."""
    supplied: str | None = None
    """The token supplied in this stage."""
    recruited: bool = False


@dataclass(frozen=True)
class Battle:
    """Tokens that attacks have linked, and the games that have been played for them."""

    number: int
    since: int
    """The stage in which it began."""
    tokens: tuple[str, ...]
    attacks: tuple[tuple[str, str], ...]
    """Each attack, as its attacker and its defender."""
    games: tuple[TabletopGame, ...] = ()
    offers: tuple[str, ...] = ()
    """The sides that have offered to play it."""
    past_attacks: tuple[tuple[str, str], ...] = ()
    """The attacks of tokens that have since left it. They link nobody, but a surprise still counts."""
    overdue: bool = False
    """It would have ended with the last stage, but a report or a decision held it. A new attack clears this."""


@dataclass(frozen=True)
class Siege:
    """The two tokens of a siege."""

    besieger: str
    besieged: str


@dataclass(frozen=True)
class Truce:
    """After a battle lapses, its attacker may not engage that enemy until `stage` is over."""

    attacker: str
    enemy: str
    stage: int


@dataclass(frozen=True)
class Trail:
    """A token's way across the map, kept for the picture."""

    token: str
    path: tuple[Hex, ...]
    how: Literal["move", "flight", "jump"] = "move"


@dataclass(frozen=True)
class Task:
    """What an army has yet to do before the phase ends."""

    army: str
    what: Literal["swap", "cultists", "deployment", "garrison", "turn"]


@dataclass(frozen=True)
class TurnStart:
    """How things stood as a turn began, to tell its news by."""

    banners: tuple[str | None, ...]
    """For each of `State.holdings`, whose banner was there."""
    uprisings: tuple[Hex, ...]
    sieges: tuple[Siege, ...]
    living: tuple[str, ...]
    battles_begun: int


@dataclass(frozen=True)
class State:
    """All that changes in a campaign."""

    tokens: dict[str, Token]
    holdings: tuple[Holding, ...]
    banners: dict[str, int]
    """How many banners each side has left to plant."""
    depots: dict[str, Depot]
    cultists: dict[str, tuple[Hex, ...]]
    """Markers that have not risen, by army. A view lacks the armies whose markers it may not see."""
    phase: Phase = "lobby"
    stage: int = 1
    first: str | None = None
    """The side that moves first in every stage."""
    turn: str | None = None
    """The side whose turn it is."""
    tasks: tuple[Task, ...] = ()
    battles: tuple[Battle, ...] = ()
    battles_begun: int = 0
    sieges: tuple[Siege, ...] = ()
    siege_ready: dict[str, int] = field(default_factory=dict)
    """The stage from which each side may lay a siege again."""
    truces: tuple[Truce, ...] = ()
    conceded: tuple[str, ...] = ()
    winner: str | None = None
    rolls: dict[str, int] = field(default_factory=dict)
    """How many rolls each purpose and subject has had in this stage."""
    trails: tuple[Trail, ...] = ()
    last_trails: tuple[Trail, ...] = ()
    """The trails of the turn before this one."""
    unseen: dict[str, int] = field(default_factory=dict)
    """In a view, how many markers each army has that it may not see."""
    merged: dict[int, int] = field(default_factory=dict)
    """The battle that each absorbed one became part of."""
    players: dict[int, Player] = field(default_factory=dict)
    veterans: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The sides that each user has left, as a player or from a staff, since the start."""
    pairings: tuple[Pairing, ...] = ()
    signup_closed: bool = False
    motions: tuple[Motion, ...] = ()
    motions_begun: int = 0
    reseals: int = 0
    """How many times secrets were picked again. Secret draws are labelled with it, so none repeats a published one."""
    unengaged: tuple[str, ...] = ()
    """During the second turn, the first mover's tokens that were in no battle when it began. They may yet regroup."""
    notices: tuple[Notice, ...] = ()
    """Those that have been given in this stage."""
    shortening: Shortening | None = None
    turn_start: TurnStart | None = None

    @property
    def phase_id(self) -> str:
        """What tells this phase from every other in the campaign."""
        return f"{self.stage}/{self.phase}/{self.turn or ''}"


_Large = TypeVar("_Large", State, Token)


def copy_with(original: _Large, /, **changes: object) -> _Large:
    """The same as `dataclasses.replace`, which is slow for so many fields. Use it where every move passes."""
    fields = vars(original)
    if not changes.keys() <= fields.keys():
        raise TypeError(f"{type(original).__name__} has no field {min(changes.keys() - fields.keys())}")
    copy = object.__new__(type(original))
    vars(copy).update(fields, **changes)
    return copy
