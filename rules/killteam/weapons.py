"""A weapon's profile and its special rules, written as datacards write them: `AP1, Lethal 5+, Range 6"`."""

import re
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from rules.protocol import Refusal


@dataclass(frozen=True)
class Traits:
    """A rule that takes a number is absent at 0."""

    ap: int = 0
    p: int = 0
    mw: int = 0
    lethal: int = 0
    range: int = 0
    blast: int = 0
    torrent: int = 0
    splash: int = 0
    reap: int = 0
    rending: bool = False
    balanced: bool = False
    ceaseless: bool = False
    relentless: bool = False
    brutal: bool = False
    stun: bool = False
    heavy: bool = False
    hot: bool = False
    silent: bool = False
    no_cover: bool = False
    indirect: bool = False
    fusillade: bool = False
    unwieldy: bool = False
    limited: bool = False

    def __or__(self, other: "Traits") -> "Traits":
        """Rules do not stack: of two alike, the stronger holds."""
        merged: dict[str, Any] = {name: max(value, getattr(self, name)) for name, value in other.present().items()}
        if self.lethal and other.lethal:
            merged["lethal"] = min(self.lethal, other.lethal)
        return replace(self, **merged)

    def __str__(self) -> str:
        return ", ".join(_SPELLING[name].format(value) for name, value in self.present().items())

    @property
    def risky(self) -> bool:
        """It is used up, or can hurt its own side."""
        return bool(self.limited or self.hot or self.blast)

    def present(self) -> dict[str, int]:
        return {name: value for name, value in vars(self).items() if value}


@dataclass(frozen=True)
class Weapon:
    name: str
    melee: bool
    attacks: int
    skill: int
    damage: int
    critical: int
    rules: str = ""
    note: str = ""

    @property
    def hurts(self) -> str:
        return f"{self.damage}/{self.critical}"

    @property
    def traits(self) -> Traits:
        return read_traits(self.rules)

    def gaining(self, rules: str) -> "Weapon":
        return replace(self, rules=str(self.traits | read_traits(rules))) if rules else self

    def worsened(self, by: int) -> "Weapon":
        """A 1 always fails and a 6 always succeeds, so skill stays between 2+ and 6+."""
        return replace(self, skill=min(6, max(2, self.skill + by)))


_NUMBERED = {
    "ap": "AP{}",
    "p": "P{}",
    "mw": "MW{}",
    "lethal": "Lethal {}+",
    "range": "Range {}",
    "blast": "Blast {}",
    "torrent": "Torrent {}",
    "splash": "Splash {}",
    "reap": "Reap {}",
}
_SPELLING = {rule.name: _NUMBERED.get(rule.name, rule.name.replace("_", " ").title()) for rule in fields(Traits)}
_NAMES = {name.replace("_", ""): name for name in _SPELLING} | {"rng": "range", "bal": "balanced", "lim": "limited"}
_LIMITS = {"lethal": (2, 6), "range": (1, 40)}
_RULE = re.compile(r"""([a-z][a-z _-]*?)\s*([0-9]{1,3})?\s*[+"″”]?""")
_BETWEEN = re.compile(r"""[,;\n]|(?<=[0-9+"″”]) +(?=[^\W\d])""")
"""After a number, a space parts two rules as well as a comma does."""
_LOOK_ALIKES = str.maketrans("арм", "apm")
KNOWN_RULES = ", ".join(spelling.format("x") for spelling in _SPELLING.values())


@lru_cache(maxsize=1024)
def read_traits(text: str) -> Traits:
    traits = Traits()
    for written in filter(None, (part.strip().rstrip(".") for part in _BETWEEN.split(text))):
        found = _RULE.fullmatch(written.lower().translate(_LOOK_ALIKES))
        name = _NAMES.get(re.sub("[ _-]", "", found[1])) if found else None
        if found is None or name is None or (found[2] and name not in _NUMBERED):
            raise Refusal("kt-unknown-rule", text=written, known=KNOWN_RULES)
        low, high = _LIMITS.get(name, (1, 12))
        if name in _NUMBERED and not low <= int(found[2] or 0) <= high:
            raise Refusal("kt-rule-number", text=written, low=low, high=high)
        rule: dict[str, Any] = {name: int(found[2]) if found[2] else True}
        traits |= Traits(**rule)
    return traits


def read_damage(text: str) -> tuple[int, int]:
    """Normal and critical damage, from `3/4`."""
    found = re.fullmatch(r"\s*([0-9]{1,2})\s*[/\\]\s*([0-9]{1,2})\s*", text)
    if found is None:
        raise Refusal("kt-bad-damage", text=text)
    return int(found[1]), int(found[2])
