"""The campaign's paperwork: players, the games that they agree and report, and the GM's decisions about them."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Troops:
    infantry: int = 0
    vehicles: int = 0

    @property
    def total(self) -> int:
        return self.infantry + self.vehicles


@dataclass(frozen=True)
class TableGame:
    format: str
    size: int
    winner: str | None
    losses: dict[str, Troops]
    """Each side's own, not halved."""


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    side: str
    town: str
    expelled: bool = False


Status = Literal["open", "agreed", "filed", "confirmed", "silent", "disputed", "approved", "void"]
PENDING: tuple[Status, ...] = ("filed", "confirmed", "silent", "disputed")
"""A report in one of these holds its battle."""


@dataclass(frozen=True)
class Pairing:
    """One tabletop game, from its challenge to its approved report."""

    number: int
    battle: int
    stage: int
    format: str
    size: int
    players: tuple[int, ...]
    """The challenger first."""
    status: Status = "open"
    game: TableGame | None = None
    reporter: int | None = None
    filings: int = 0
    photos: tuple[str, ...] = ()
    objection: str = ""
    worst_for: tuple[str, ...] | None = None
    """Once its battle is fought, the sides whose losses were reckoned from this game."""
    battle_winner: str | None = None


@dataclass(frozen=True)
class EnterGame:
    battle: int
    game: TableGame
    kind: Literal["enter-game"] = "enter-game"


@dataclass(frozen=True)
class Walkover:
    battle: int
    winner: str
    kind: Literal["walkover"] = "walkover"


@dataclass(frozen=True)
class Judge:
    pairing: int
    verdict: Literal["approve", "correct", "reject"]
    game: TableGame | None = None
    """The corrected result."""
    kind: Literal["judge"] = "judge"


Decision = EnterGame | Walkover | Judge


@dataclass(frozen=True)
class Official:
    """A GM, and the side that they belong to, if any."""

    id: int
    name: str
    side: str | None


@dataclass(frozen=True)
class Motion:
    """A decision of a GM who plays, waiting to be countersigned."""

    number: int
    battle: int
    decision: Decision
    by: Official
    objected: bool = False
    overdue: bool = False
