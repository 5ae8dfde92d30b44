"""What the drawing process calls."""

from functools import lru_cache

from bot.core.codec import Codec
from bot.games.campaign.pictures.animation import animate
from bot.games.campaign.pictures.draw import draw
from bot.games.campaign.pictures.plot import draw_chart
from bot.games.campaign.pictures.scene import Chart, Scene
from rules.campaign.board import Board
from rules.campaign.scenario import Scenario


def paint(setup: str, scene: str) -> bytes:
    return draw(_board(setup), Codec[Scene](Scene).load(scene))


def replay(setup: str, scenes: str) -> bytes:
    return animate(_board(setup), Codec[tuple[Scene, ...]](tuple[Scene, ...]).load(scenes))


def chart(setup: str, chart: str) -> bytes:
    return draw_chart(Codec[Chart](Chart).load(chart))


@lru_cache(maxsize=16)
def _board(setup: str) -> Board:
    return Codec[Scenario](Scenario).load(setup).board
