"""Figures: what a player writes down, and what a game adds to it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from rules.protocol import Refusal, Seat

Rank = Literal["pawn", "knight", "bishop", "rook", "queen", "king"]
CHESS_SET: dict[Rank, int] = {"pawn": 8, "knight": 2, "bishop": 2, "rook": 2, "queen": 1, "king": 1}
RANKS = tuple(CHESS_SET)
"""Slowest first."""

Zone = Literal["squad", "reserve", "retired", "scrapped", "dead", "deck"]
"""`retired` is отбой, and `scrapped` is свалка."""

SQUAD_SIZE = 3
MOST_PROPERTIES = 2
LARGEST_NUMBER = 99
LONGEST_NAME = 40
LONGEST_DESCRIPTION = 300


@dataclass(frozen=True)
class Profile:
    """A figure between games."""

    name: str
    rank: Rank
    strength: int
    loyalty: int = 0
    influence: int = 0
    properties: tuple[str, ...] = ()
    description: str = ""


@dataclass(frozen=True)
class Figure:
    number: int
    profile: Profile
    owner: Seat | None
    """Who gets it back after the game. The battle deck's figures are nobody's."""
    holder: Seat | None
    """The strategist that it serves now."""
    zone: Zone = "reserve"
    damaged: bool = False
    borrowed: str = ""
    """The property that Перезагрузка gave it."""

    @property
    def strength(self) -> int:
        return self.profile.strength

    @property
    def seniority(self) -> int:
        """From 1 for a pawn to 6 for a king."""
        return RANKS.index(self.profile.rank) + 1

    @property
    def properties(self) -> tuple[str, ...]:
        own = self.profile.properties
        return (*own, self.borrowed) if self.borrowed and self.borrowed not in own else own

    @property
    def worth(self) -> tuple[int, int]:
        """What a default goes by, when it takes the best figure or gives up the least."""
        return self.strength, self.seniority


def beyond_the_set(figures: Iterable[Figure]) -> Rank | None:
    """A rank of which these figures have more than a chess set does."""
    counts = Counter(figure.profile.rank for figure in figures)
    return next((rank for rank, count in counts.items() if count > CHESS_SET[rank]), None)


def require_number(what: str, number: int) -> int:
    if not 0 <= number <= LARGEST_NUMBER:
        raise Refusal("tactics-out-of-range", field=what, low=0, high=LARGEST_NUMBER)
    return number
