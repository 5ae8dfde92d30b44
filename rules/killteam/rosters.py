"""What a player brings: operatives, equipment, ploys and Tac Ops. An ability that the bot cannot apply is a note."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from rules.killteam.weapons import Weapon

Archetype = Literal["security", "seek", "recon", "infiltration"]
ARCHETYPES: tuple[Archetype, ...] = get_args(Archetype)
Window = Literal["first", "any", "later", "event"]
"""When a Tac Op is revealed: in the first Strategy phase, in any, in any but the first, or when its event happens."""


@dataclass(frozen=True)
class Profile:
    name: str
    move: int
    apl: int
    defence: int
    save: int
    wounds: int
    weapons: tuple[Weapon, ...] = ()
    count: int = 1
    group: int = 1
    base: int = 32
    """The diameter, in millimetres."""
    invulnerable: int = 0
    leader: bool = False
    fly: bool = False
    grenadier: bool = False
    note: str = ""


@dataclass(frozen=True)
class Boon:
    """What an item or a ploy adds."""

    shooting: str = ""
    fighting: str = ""
    """Weapon rules, for ranged and for melee weapons."""
    move: int = 0
    invulnerable: int = 0


@dataclass(frozen=True)
class Item:
    name: str
    cost: int
    unique: bool = False
    grenade: bool = False
    weapon: Weapon | None = None
    boon: Boon = field(default_factory=Boon)
    note: str = ""


@dataclass(frozen=True)
class Ploy:
    name: str
    cost: int = 1
    tactical: bool = False
    """Played in the Firefight phase, and good until the activation ends. A strategic one lasts the turning point."""
    boon: Boon = field(default_factory=Boon)
    note: str = ""


@dataclass(frozen=True)
class TacOp:
    name: str
    archetype: Archetype | Literal["faction"]
    window: Window = "any"
    test: str = ""
    """The condition in `tacops` by which the bot judges it. With none it is claimed."""
    note: str = ""


@dataclass(frozen=True)
class Roster:
    name: str
    operatives: tuple[Profile, ...]
    archetypes: tuple[Archetype, ...] = ARCHETYPES
    equipment_points: int = 10
    items: tuple[Item, ...] = ()
    ploys: tuple[Ploy, ...] = ()
    ops: tuple[TacOp, ...] = ()
    note: str = ""

    @property
    def members(self) -> list[Profile]:
        return [profile for profile in self.operatives for _ in range(profile.count)]
