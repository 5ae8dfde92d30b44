"""Dice that anyone can check: each round has a key, whose hash is posted before it is used and itself after."""

import secrets
from dataclasses import dataclass

from bot.core.catalogue import Catalogue
from db.records import DiceKey
from rules.dice import Label, faces, fingerprint

SECRET_ROUND = 0


@dataclass(frozen=True)
class Roll:
    label: str
    sides: int
    faces: tuple[int, ...]
    key: str
    """The fingerprint of its key."""
    secret: bool


class KeyedDice:
    """The dice of one play. It works on a copy of the game's keys, which the referee keeps if the play stands."""

    def __init__(self, keys: list[DiceKey]) -> None:
        self.keys = list(keys)
        self.rolls: list[Roll] = []
        self._known = len(keys)

    def roll(self, label: Label, count: int, sides: int) -> tuple[int, ...]:
        key = self._key(SECRET_ROUND if label.secret else label.round)
        rolled = faces(key, str(label), count, sides)
        self.rolls.append(Roll(str(label), sides, rolled, fingerprint(key), label.secret))
        return rolled

    def turn_to(self, current: int | None, words: Catalogue) -> list[str]:
        """Reveal the keys of the rounds that are over, make the current one's, and say what all should know."""
        if current is not None:
            self._key(SECRET_ROUND)
            self._key(current)
        lines = []
        for index, key in enumerate(self.keys):
            if not key.revealed and (current is None or SECRET_ROUND < key.round < current):
                self.keys[index] = key._replace(revealed=True)
                lines.append(words("dice-revealed", round=key.round, key=key.key.hex()))
            elif index >= self._known:
                lines.append(words("dice-sealed", round=key.round, hash=fingerprint(key.key)))
        return lines

    def _key(self, number: int) -> bytes:
        for key in self.keys:
            if key.round == number and not key.revealed:
                return key.key
        self.keys.append(DiceKey(number, secrets.token_bytes(32)))
        return self.keys[-1].key
