"""What a match starts from: the terms on offer, and its own copy of the stock maps, teams and Tac Ops."""

from dataclasses import dataclass
from typing import Literal, get_args

from rules.killteam.killzones import Killzone, Layout
from rules.killteam.rosters import Roster, TacOp
from rules.protocol import Seat

BLUE, ORANGE = SEATS = ("blue", "orange")
LETTERS = {BLUE: "A", ORANGE: "B"}
"""An operative's name is its seat's letter and its number."""

Mission = Literal["loot", "secure", "capture"]
MISSIONS: tuple[Mission, ...] = get_args(Mission)


def other(seat: Seat) -> Seat:
    return ORANGE if seat == BLUE else BLUE


def seat_of(operative: str) -> Seat:
    return BLUE if operative.startswith(LETTERS[BLUE]) else ORANGE


@dataclass(frozen=True)
class Terms:
    """What the players agree before set-up."""

    mode: Literal["table", "board"] = "board"
    tracking: bool = True
    """At a table: whether the bot follows each activation."""
    real_dice: bool = False
    """At a table."""
    errata: bool = False
    killzone: Killzone = "open"
    layout: str | None = None
    mission: Mission | None = None
    veto: bool = False
    """How a map or a mission that is not agreed is settled: by veto, or by lot."""
    hours: int = 24
    """On the board, for each answer."""


@dataclass(frozen=True)
class Stake:
    """The game of a campaign that a match is played for."""

    campaign: int
    pairing: int
    sides: dict[Seat, str]
    channel: int
    """The match's own, which the report points to."""


@dataclass(frozen=True)
class Setup:
    terms: Terms
    layouts: dict[str, Layout]
    teams: dict[str, Roster]
    ops: tuple[TacOp, ...]
    stake: Stake | None = None
