"""What the drawing process calls."""

from functools import lru_cache

from bot.core.codec import Codec
from bot.games.campaign.pictures.draw import draw
from bot.games.campaign.pictures.scene import Scene
from rules.campaign.board import Board
from rules.campaign.scenario import Scenario


def paint(setup: str, scene: str) -> bytes:
    return draw(_board(setup), Codec[Scene](Scene).load(scene))


@lru_cache(maxsize=16)
def _board(setup: str) -> Board:
    return Codec[Scenario](Scenario).load(setup).board
