"""Every colour of the pictures. Blue against orange stays distinct under the common kinds of colour blindness."""

from typing import NamedTuple

from bot.core.drawing.colours import Colour, mix
from rules.campaign.board import Rank, Terrain


def dimmed(colour: Colour) -> Colour:
    """How land looks out of reach: greyer and darker, yet light enough for its numbers."""
    grey = round(sum(colour) / 3)
    return mix(mix(colour, (grey, grey, grey), 0.35), NIGHT, 0.2)


NIGHT = (27, 32, 39)
SLATE = (62, 70, 82)
MIST = (176, 185, 197)
WHITE = (255, 255, 255)
INK = (16, 16, 18)
DIAGONAL = (160, 0, 24)
DIAGONAL_ON_DARK = (255, 160, 148)
GOLD = (255, 212, 64)
BLOOD = (208, 24, 40)
WITCH = (128, 40, 168)
REACH = (0, 128, 104)
HEALTHY = (72, 208, 104)

GROUND: dict[Terrain, Colour] = {
    "open": (240, 238, 212),
    "road": (240, 238, 212),
    "forest": (176, 210, 148),
    "ruins": (212, 204, 214),
    "river": (176, 216, 238),
    "mountain": (192, 170, 146),
}
CITY: dict[Rank, Colour] = {"primaris": GOLD, "secundus": (255, 230, 128), "tertius": (255, 246, 196)}
MEADOW = (231, 234, 200)
GRID = (176, 172, 150)
ROAD = (216, 200, 168)
KERB = (152, 130, 98)
STREAM = (132, 192, 234)
SHORE = (56, 120, 180)
TREE = (56, 124, 68)
TREE_LIGHT = (96, 160, 84)
RUBBLE = (120, 108, 132)
ROCK = (104, 84, 68)
ROCK_LIGHT = (208, 192, 172)
ROCK_SHADE = (172, 148, 124)
WALL = (52, 46, 44)


class Livery(NamedTuple):
    main: Colour
    text: Colour
    """What reads on `main`."""
    dark: Colour
    bright: Colour
    """What stands for the side on the dark panel."""
    pale: Colour
    zone: Colour


SIDES = (
    Livery((8, 88, 184), WHITE, (4, 48, 112), (112, 180, 255), (184, 208, 255), (218, 228, 232)),
    Livery((248, 152, 8), INK, (152, 76, 0), (255, 180, 64), (255, 200, 120), (250, 230, 200)),
)
