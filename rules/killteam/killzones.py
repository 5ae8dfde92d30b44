"""Killzones as data. Lengths are inches, x runs right and y runs down from the top left corner."""

from dataclasses import dataclass
from math import hypot
from typing import Literal, NamedTuple, get_args

WIDTH, HEIGHT = 30, 22
EPSILON = 1e-6

Killzone = Literal["open", "close", "hazardous"]
KILLZONES: tuple[Killzone, ...] = get_args(Killzone)


def within(distance: float, limit: float) -> bool:
    return distance <= limit + EPSILON


class Point(NamedTuple):
    x: float
    y: float

    def __str__(self) -> str:
        return f"{round(self.x, 1):g};{round(self.y, 1):g}"

    def opposite(self) -> "Point":
        return Point(WIDTH - self.x, HEIGHT - self.y)


CENTRE = Point(WIDTH / 2, HEIGHT / 2)


class Rect(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def centre(self) -> Point:
        return Point((self.left + self.right) / 2, (self.top + self.bottom) / 2)

    def opposite(self) -> "Rect":
        return Rect(WIDTH - self.right, HEIGHT - self.bottom, WIDTH - self.left, HEIGHT - self.top)

    def grown(self, by: float) -> "Rect":
        return Rect(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def corners(self) -> list[Point]:
        left, top, right, bottom = self
        return [Point(left, top), Point(right, top), Point(right, bottom), Point(left, bottom)]

    def gap(self, other: "Rect | Point") -> float:
        left, top, right, bottom = other if isinstance(other, Rect) else (other.x, other.y, other.x, other.y)
        across = self.left - right if right < self.left else left - self.right if left > self.right else 0
        down = self.top - bottom if bottom < self.top else top - self.bottom if top > self.bottom else 0
        return hypot(across, down)

    def holds(self, at: Point, radius: float = 0) -> bool:
        """Whether a base is wholly within."""
        return within(radius, min(at.x - self.left, self.right - at.x, at.y - self.top, self.bottom - at.y))


BOARD = Rect(0, 0, WIDTH, HEIGHT)


@dataclass(frozen=True)
class Piece:
    """Terrain. Each flag stands alone: Heavy, for one, does not mean opaque."""

    rect: Rect
    heavy: bool = False
    light: bool = False
    traversable: bool = False
    blocks_move: bool = False
    blocks_sight: bool = False
    wall: bool = False
    """Close quarters: nothing flies over it, and distances go round it."""
    hazardous: bool = False
    height: int = 0
    """Of a Vantage platform."""
    hatch: str = ""
    barricade: bool = False

    @property
    def insignificant(self) -> bool:
        return not (self.heavy or self.light or self.blocks_move)


def barricade(at: Point, *, upright: bool) -> Piece:
    across, down = (0.15, 1) if upright else (1, 0.15)
    rect = Rect(at.x - across, at.y - down, at.x + across, at.y + down)
    return Piece(rect, light=True, traversable=True, barricade=True)


@dataclass(frozen=True)
class Zone:
    drop: Rect
    territory: Rect

    @property
    def upright(self) -> bool:
        """Whether the front runs from top to bottom."""
        return self.territory.bottom - self.territory.top == HEIGHT


@dataclass(frozen=True)
class Layout:
    name: str
    killzone: Killzone
    zones: dict[str, Zone]
    """By the edge: west and east, or north and south."""
    markers: tuple[Point, ...]
    pieces: tuple[Piece, ...]
