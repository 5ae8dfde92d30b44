"""What happened. Like a refusal, an event is a code that names a message, so a new property needs no new class."""

from dataclasses import dataclass, field
from typing import Literal

from rules.hexes import Hex

Detail = bool | int | str | tuple[int, ...] | tuple[str, ...]
"""Its key says what a number stands for: `figure`, `other`, `squad`, `target`, `token`, `at` and so on."""


@dataclass(frozen=True)
class Fact:
    code: str
    about: dict[str, Detail] = field(default_factory=dict)
    path: tuple[Hex, ...] = ()
    """The way that a squad went, from where it stood."""
    kind: Literal["fact"] = "fact"


@dataclass(frozen=True)
class Roll:
    """Every roll has exactly one of these, which lets an export be checked."""

    code: str
    about: dict[str, Detail]
    dice: tuple[int, ...]
    kind: Literal["roll"] = "roll"


Event = Fact | Roll
