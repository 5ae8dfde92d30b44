"""Paths and text straight on matplotlib's Agg renderer, in pixels with y down. Artists would cost more than paint."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.path import Path
from matplotlib.transforms import Affine2D
from numpy.typing import NDArray

from bot.core.drawing import glyphs
from bot.core.drawing.colours import Colour

Point = complex
"""x + yj, so that moving, scaling and turning are plain arithmetic."""

CIRCLE = Path.unit_circle()
_NARROWEST = 0.78
_SMALLEST = 0.5


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Box":
        x, y = centre.real, centre.imag
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @staticmethod
    def holding(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*((point.real, point.imag) for point in points), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return complex(self.left + self.right, self.top + self.bottom) / 2

    def grown(self, across: float, down: float) -> "Box":
        return Box(self.left - across, self.top - down, self.right + across, self.bottom + down)

    def shared(self, other: "Box") -> float:
        """The area that both boxes cover."""
        across = min(self.right, other.right) - max(self.left, other.left)
        if across <= 0:
            return 0
        return across * max(0, min(self.bottom, other.bottom) - max(self.top, other.top))


def line(points: Iterable[Point]) -> Path:
    return lines([list(points)])


def lines(runs: Iterable[Sequence[Point]], close: bool = False) -> Path:
    points: list[Point] = []
    codes = []
    for run in runs:
        points += [*run, *[run[0]] * close]
        codes += [Path.MOVETO, *[Path.LINETO] * (len(run) - 1), *[Path.CLOSEPOLY] * close]
    return _path(points, codes)


def polygons(*outlines: Sequence[Point]) -> Path:
    return lines(outlines, close=True)


def mirrored(*right: Point) -> list[Point]:
    """A symmetrical outline from its right half."""
    return [*right, *(-point.conjugate() for point in reversed(right))]


def curves(bends: Iterable[tuple[Point, Point, Point]]) -> Path:
    """Each curve is its start, the point that it bends toward, and its end."""
    points = [point for bend in bends for point in bend]
    return _path(points, [Path.MOVETO, Path.CURVE3, Path.CURVE3] * (len(points) // 3))


def rounded(box: Box, radius: float) -> Path:
    left, top, right, bottom = box
    corners = (complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom))
    points = [
        point
        for corner, onward in zip(corners, (radius, radius * 1j, -radius, -radius * 1j), strict=True)
        for point in (corner + onward * 1j, corner, corner + onward)
    ]
    codes = [Path.LINETO, Path.CURVE3, Path.CURVE3] * 4
    return _path([*points, points[0]], [Path.MOVETO, *codes[1:], Path.CLOSEPOLY])


def _path(points: Sequence[Point], codes: Sequence[np.uint8]) -> Path:
    return Path(np.array(points, complex).view(float).reshape(-1, 2), codes)


class Pen:
    """A sheet to draw on, transparent unless it has a background."""

    def __init__(self, width: int, height: int, background: Colour | None = None) -> None:
        self._height = height
        self._renderer = RendererAgg(width, height, 72)  # type: ignore[no-untyped-call]
        self._style = self._renderer.new_gc()
        self._style.set_snap(False)
        self._style.set_joinstyle("round")
        if background:
            self.rgba.view("<u4").fill(int.from_bytes(bytes((*background, 255)), "little"))

    @property
    def rgba(self) -> NDArray[np.uint8]:
        return np.asarray(self._renderer.buffer_rgba())  # type: ignore[no-untyped-call]

    def fill(self, path: Path, colour: Colour, at: Point = 0, size: float = 1, narrow: float = 1) -> None:
        self._style.set_linewidth(0)
        self._draw(path, at, size * narrow, size, colour)

    def stroke(
        self,
        path: Path,
        colour: Colour,
        width: float,
        at: Point = 0,
        size: float = 1,
        *,
        dashes: tuple[float, float] | None = None,
        square: bool = False,
    ) -> None:
        """The width and the dashes are in the path's own units."""
        self._style.set_linewidth(width * size)
        self._style.set_foreground(_rgba(colour), isRGBA=True)
        self._style.set_capstyle("butt" if square or dashes else "round")
        if dashes:
            self._style.set_dashes(0, [length * size for length in dashes])
        self._draw(path, at, size, size, None)
        if dashes:
            self._style.set_dashes(0, None)

    def shape(self, path: Path, colour: Colour, edge: Colour, width: float, at: Point = 0, size: float = 1) -> None:
        """A filled path with a rim of this width outside it."""
        self.stroke(path, edge, 2 * width, at, size)
        self.fill(path, colour, at, size)

    def text(
        self,
        text: str,
        colour: Colour,
        at: Point,
        size: float,
        *,
        bold: bool = False,
        align: float = 0.5,
        room: float = math.inf,
        narrow: float = 1,
    ) -> float:
        """Writes a line and returns its width. `align` is 0 for left and 1 for right.

        To fit its room a line is narrowed, then made smaller, and only then cut short.
        """
        text = glyphs.shorten(text, room / (size * _NARROWEST * _SMALLEST), bold)
        path, ems = glyphs.outline(text, bold)
        if not len(path) or room <= 0:
            return 0
        if ems * size * narrow > room:
            narrow = max(room / (ems * size), min(narrow, _NARROWEST))
            size = room / (ems * narrow)
        width = ems * size * narrow
        self.fill(path, colour, at - width * align, size, narrow)
        return width

    def _draw(self, path: Path, at: Point, across: float, down: float, fill: Colour | None) -> None:
        placing = Affine2D(np.array([[across, 0, at.real], [0, -down, self._height - at.imag], [0, 0, 1]], float))
        self._renderer.draw_path(self._style, path, placing, fill and _rgba(fill))  # type: ignore[no-untyped-call]


def _rgba(colour: Colour) -> tuple[float, float, float, float]:
    return colour[0] / 255, colour[1] / 255, colour[2] / 255, 1
