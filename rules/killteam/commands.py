"""What a player can tell the referee."""

from dataclasses import dataclass
from typing import Literal

from rules.killteam.killzones import Point
from rules.killteam.rosters import Roster
from rules.killteam.setup import Terms

Order = Literal["engage", "conceal"]
Gait = Literal["move", "dash", "charge", "fall-back"]
Chore = Literal["loot", "secure", "pick-up", "drop", "hatch", "guard", "pass"]


@dataclass(frozen=True)
class Move:
    how: Gait
    to: Point | str | None = None
    """A point must be reached. A marker, a hatch or an operative is approached as far as the move allows."""
    via: tuple[Point, ...] = ()
    jump: bool = False
    """The last leg is a jump between platforms."""
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Shoot:
    target: str
    weapon: str | None = None
    """With none, the best that can be used again."""
    cover: bool = False
    """Declared at a table."""
    also: tuple[str, ...] = ()
    """Who shares a Fusillade or, at a table, is caught by Blast, Torrent or Splash."""
    kind: Literal["shoot"] = "shoot"


@dataclass(frozen=True)
class Fight:
    target: str | None = None
    weapon: str | None = None
    support: tuple[int, int] = (0, 0)
    """Declared at a table: the attacker's supporters, and the defender's."""
    also: tuple[str, ...] = ()
    """Declared at a table: who is within a Reap."""
    kind: Literal["fight"] = "fight"


@dataclass(frozen=True)
class Do:
    how: Chore
    thing: str | None = None
    """A marker or a hatch. With none, the one that is at hand."""
    opens: bool | None = None
    """What is to become of a hatch, if that was said."""
    kind: Literal["do"] = "do"


Action = Move | Shoot | Fight | Do


@dataclass(frozen=True)
class Activate:
    """An activation or the rest of one. Out of turn it is Overwatch, a Guard's attack or Recon's dash."""

    operative: str
    actions: tuple[Action, ...] = ()
    order: Order | None = None
    end: bool = False
    """Give up whatever AP are left."""
    kind: Literal["activate"] = "activate"


@dataclass(frozen=True)
class Choose:
    """One of the open question's options."""

    key: str
    kind: Literal["choose"] = "choose"


@dataclass(frozen=True)
class Propose:
    terms: Terms
    kind: Literal["propose"] = "propose"


@dataclass(frozen=True)
class Enlist:
    roster: Roster
    kind: Literal["enlist"] = "enlist"


@dataclass(frozen=True)
class PickOps:
    names: tuple[str, ...]
    kind: Literal["pick-ops"] = "pick-ops"


@dataclass(frozen=True)
class Equip:
    """A team's whole equipment: each bearer, with an item's place in the roster."""

    gear: tuple[tuple[str, int], ...]
    kind: Literal["equip"] = "equip"


@dataclass(frozen=True)
class Barricade:
    at: Point
    upright: bool | None = None
    """With neither, it faces the enemy."""
    kind: Literal["barricade"] = "barricade"


@dataclass(frozen=True)
class Placement:
    operative: str
    at: Point | None = None
    order: Order = "conceal"


@dataclass(frozen=True)
class Deploy:
    group: tuple[Placement, ...]
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class Faces:
    """Real dice, as they lie after any re-rolls."""

    faces: tuple[int, ...]
    kind: Literal["faces"] = "faces"


@dataclass(frozen=True)
class Reveal:
    names: tuple[str, ...]
    kind: Literal["reveal"] = "reveal"


@dataclass(frozen=True)
class Claim:
    name: str
    points: int = 1
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True)
class UsePloy:
    """A tactical one, by its place in the roster."""

    ploy: int
    kind: Literal["use-ploy"] = "use-ploy"


@dataclass(frozen=True)
class Declare:
    """At a table: that one controls a marker, or no longer does."""

    marker: str
    kind: Literal["declare"] = "declare"


Adjustable = Literal["wounds", "apl", "order", "ready", "cp", "vp", "painted"]


@dataclass(frozen=True)
class Adjust:
    """What an ability does that the bot does not know. A number changes by an amount, and the rest flip."""

    what: Adjustable
    by: int = 0
    operative: str | None = None
    kind: Literal["adjust"] = "adjust"


@dataclass(frozen=True)
class Presets:
    """Answers given in advance, so that the opponent need not wait."""

    reroll: Literal["ask", "survive", "never"] = "ask"
    overwatch: Literal["ask", "fire", "never"] = "ask"
    fight: Literal["ask", "strike", "survive"] = "ask"
    ploys: Literal["ask", "never"] = "ask"
    reveal: Literal["ask", "early"] = "ask"
    kind: Literal["presets"] = "presets"


@dataclass(frozen=True)
class Plain:
    """`lapse` is a clock running out, and `reseal` asks again for the secrets that an export left out."""

    what: Literal["lapse", "concede", "reseal"]
    kind: Literal["plain"] = "plain"


Answer = Activate | Choose | Enlist | PickOps | Equip | Barricade | Deploy | Faces | Reveal
Command = Answer | Propose | Claim | UsePloy | Declare | Adjust | Presets | Plain
