"""All that a staff or the GM can ask for. `kind` tags each one in storage, so it must never change."""

from dataclasses import dataclass
from typing import Literal

from rules.campaign.state import Mode, Pool, TableGame
from rules.hexes import Hex


@dataclass(frozen=True)
class Manoeuvre:
    """One token's move and mode. The parts happen in the order of these fields, and each is optional."""

    token: str
    leave: Mode | None = None
    drop: Hex | None = None
    path: tuple[Hex, ...] = ()
    """Every step, without the start."""
    airlift: Hex | None = None
    mode: Mode | None = None
    target: str | None = None
    city: Hex | None = None
    """Where the target is to be besieged."""
    banner: bool = False
    kind: Literal["manoeuvre"] = "manoeuvre"


@dataclass(frozen=True)
class Deed:
    """An order to a token that takes no figures."""

    token: str
    what: Literal["retreat", "breakout", "repair", "recruit"]
    kind: Literal["deed"] = "deed"


@dataclass(frozen=True)
class Reinforce:
    token: str
    infantry: int
    vehicles: int
    kind: Literal["reinforce"] = "reinforce"


@dataclass(frozen=True)
class Standing:
    token: str
    pursues: bool | None = None
    loses_first: Pool | None = None
    kind: Literal["standing"] = "standing"


@dataclass(frozen=True)
class Uprising:
    city: Hex
    kind: Literal["uprising"] = "uprising"


@dataclass(frozen=True)
class EndTurn:
    kind: Literal["end-turn"] = "end-turn"


@dataclass(frozen=True)
class Concede:
    kind: Literal["concede"] = "concede"


TokenOrder = Manoeuvre | Deed | Reinforce | Standing
Order = TokenOrder | Uprising | EndTurn | Concede


@dataclass(frozen=True)
class Orders:
    """A message. It is played whole or not at all."""

    orders: tuple[Order, ...]
    kind: Literal["orders"] = "orders"


@dataclass(frozen=True)
class Swap:
    token: str | None
    """None keeps the roster as it is."""
    kind: Literal["swap"] = "swap"


@dataclass(frozen=True)
class HideCultists:
    cities: tuple[Hex, ...]
    kind: Literal["hide-cultists"] = "hide-cultists"


@dataclass(frozen=True)
class Deploy:
    places: tuple[tuple[str, Hex], ...]
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class Arrange:
    """Place the army's remaining tokens by a secret draw, or all of them anew."""

    anew: bool = False
    kind: Literal["arrange"] = "arrange"


@dataclass(frozen=True)
class Ready:
    kind: Literal["ready"] = "ready"


@dataclass(frozen=True)
class Lapse:
    """The army's time has run out: whatever it still owes is done for it."""

    kind: Literal["lapse"] = "lapse"


@dataclass(frozen=True)
class Challenge:
    """The army's side offers to play a battle."""

    battle: int
    kind: Literal["challenge"] = "challenge"


@dataclass(frozen=True)
class Start:
    first: str | None = None
    """The side to move first, if the GM chooses it."""
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class EndPhase:
    kind: Literal["end-phase"] = "end-phase"


@dataclass(frozen=True)
class EnterGame:
    battle: int
    game: TableGame
    kind: Literal["enter-game"] = "enter-game"


@dataclass(frozen=True)
class Resolve:
    battle: int
    kind: Literal["resolve"] = "resolve"


@dataclass(frozen=True)
class Walkover:
    battle: int
    winner: str
    kind: Literal["walkover"] = "walkover"


@dataclass(frozen=True)
class DiceGame:
    battle: int
    kind: Literal["dice-game"] = "dice-game"


StaffCommand = Orders | Swap | HideCultists | Deploy | Arrange | Ready | Lapse | Challenge
GmCommand = Start | EndPhase | EnterGame | Resolve | Walkover | DiceGame
Command = StaffCommand | GmCommand
