"""A city's name plate: its class, name and facilities, in the colour of the banner that flies there."""

from collections.abc import Iterator
from dataclasses import dataclass

from bot.games.campaign.pictures import colours as c
from bot.games.campaign.pictures import glyphs
from bot.games.campaign.pictures.frame import ROW, Frame
from bot.games.campaign.pictures.icons import draw_icon
from bot.games.campaign.pictures.pen import CIRCLE, Box, Pen, Point, rounded
from bot.games.campaign.pictures.scene import CityMark
from rules.campaign.board import City

# In plate heights.
_TYPE = 0.88
_NARROW = 0.86
_LONGEST_NAME = 6.0
_CELL = 0.76
_PADDING = 0.14

ALARMS = {"uprising": c.BLOOD, "cultists": c.WITCH}


@dataclass(frozen=True)
class Plate:
    city: City
    mark: CityMark

    @property
    def before(self) -> list[str]:
        return [self.city.rank] if self.mark.banner is None else ["banner", self.city.rank]

    @property
    def alarms(self) -> list[str]:
        return ["uprising"] * self.mark.uprising + ["cultists"] * self.mark.cultists

    @property
    def name_width(self) -> float:
        return min(_LONGEST_NAME, glyphs.measure(self.city.name, bold=True) * _TYPE * _NARROW)

    @property
    def width(self) -> float:
        """In plate heights."""
        cells = len(self.before) + len(self.city.has)
        return self.name_width + cells * _CELL + len(self.alarms) * 1.05 + 3 * _PADDING

    def places(self, frame: Frame, height: float) -> Iterator[Box]:
        """Where the plate may go, best first. Each touches the city and takes at most half of any hex."""
        at, width, radius = frame.at(self.city.at), self.width * height, frame.radius
        rise = (ROW * 0.75 * radius + min(0, height - ROW / 2 * radius) * 0.3) * 1j
        slide = max(0, width / 2 - 0.7 * radius)
        for shift in (0, slide / 2, -slide / 2, slide, -slide):
            for lift in (-rise, rise):
                yield Box.around(at + shift + lift, width, height)
        for shift in (width / 2 + radius, -width / 2 - radius):
            for lift in (-0.25j, 0.25j):
                yield Box.around(at + shift + lift * ROW * radius, width, height)

    def draw(self, pen: Pen, box: Box) -> None:
        height = box.height
        livery = None if self.mark.banner is None else c.SIDES[self.mark.banner]
        ground, ink = (livery.main, livery.text) if livery else (c.WALL, c.WHITE)
        body = rounded(box, height * 0.22)
        pen.shape(
            body, ground, c.BLOOD if self.mark.uprising else c.WHITE, height * (0.11 if self.mark.uprising else 0.045)
        )
        at = complex(box.left + _PADDING * height, box.centre.imag)
        for name in self.before:
            colour = c.GOLD if name == self.city.rank and ink == c.WHITE else ink
            draw_icon(pen, name, at + _CELL * height / 2, 0.34 * height, colour, ground)
            at += _CELL * height
        room = self.name_width * height
        pen.text(
            self.city.name, ink, at - 0.03j * height, _TYPE * height, bold=True, align=0, room=room, narrow=_NARROW
        )
        at += room + _PADDING * height
        for name in self.city.has:
            draw_icon(pen, name, at + _CELL * height / 2, 0.33 * height, ink, ground)
            at += _CELL * height
        for name in self.alarms:
            draw_alarm(pen, name, at + 0.6 * height, 0.5 * height)
            at += 1.05 * height


def draw_alarm(pen: Pen, name: str, at: Point, radius: float) -> None:
    pen.shape(CIRCLE, ALARMS[name], c.WHITE, 0.12, at, radius)
    draw_icon(pen, name, at, radius * 0.76, c.GOLD if name == "uprising" else c.WHITE, ALARMS[name])
