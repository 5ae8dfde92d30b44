"""Where hexes fall in a picture. On the plane, a hex's corners are 1 from its centre."""

import cmath
import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from matplotlib.path import Path

from bot.core.drawing.pen import Box, Point, lines, polygons
from rules.hexes import Hex

ROW = math.sqrt(3)
CORNERS = tuple(cmath.rect(1, math.pi / 3 * step) for step in range(6))
HEXAGON = polygons(CORNERS)


def plane(place: Hex) -> Point:
    return complex(1.5 * place.column, ROW * (place.diagonal + place.column / 2))


def extent(places: Collection[Hex]) -> Box:
    """The part of the plane that these hexes cover."""
    return Box.holding(map(plane, places)).grown(1, ROW / 2)


@dataclass(frozen=True)
class Frame:
    """A window on the plane."""

    width: int
    height: int
    centre: Point
    radius: float
    """Of a hex, in pixels."""

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    @property
    def origin(self) -> Point:
        """Where the plane's zero falls."""
        return complex(self.width, self.height) / 2 - self.centre * self.radius

    def at(self, place: Hex) -> Point:
        return self.origin + plane(place) * self.radius

    def shows(self, place: Hex, margin: float = 0) -> bool:
        """Whether the hex's centre is in the window, or within this many radii of it."""
        point, spare = self.at(place), margin * self.radius
        return -spare <= point.real <= self.width + spare and -spare <= point.imag <= self.height + spare

    def under(self, box: Box) -> Iterator[Hex]:
        """The hexes whose centres lie in a box of pixels, whether or not the board has them."""
        first = (complex(box.left, box.top) - self.origin) / self.radius
        last = (complex(box.right, box.bottom) - self.origin) / self.radius
        for column in range(math.ceil(first.real / 1.5), math.floor(last.real / 1.5) + 1):
            top, bottom = first.imag / ROW - column / 2, last.imag / ROW - column / 2
            for diagonal in range(math.ceil(top), math.floor(bottom) + 1):
                yield Hex(column, diagonal)


_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))
"""The neighbour beyond the side that runs from each corner to the next."""


def around(place: Hex) -> list[Hex]:
    """The six neighbours, clockwise."""
    return [Hex(place.column + across, place.diagonal + down) for across, down in _STEPS]


def border(region: Collection[Hex], places: Collection[Hex] | None = None) -> Path:
    """The outline of a region on the plane, or just the part that belongs to some of its hexes."""
    return lines(
        (plane(place) + CORNERS[side], plane(place) + CORNERS[(side + 1) % 6])
        for place in (region if places is None else places)
        if place in region
        for side, neighbour in enumerate(around(place))
        if neighbour not in region
    )
