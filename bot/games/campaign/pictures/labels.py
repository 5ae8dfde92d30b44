"""Chooses places for city plates and battle numbers that hide no token, no city and no other label."""

from collections.abc import Iterable

from bot.games.campaign.pictures import numbering
from bot.games.campaign.pictures.frame import Frame
from bot.games.campaign.pictures.pen import Box
from rules.campaign.board import Board
from rules.hexes import Hex

_TOLERABLE = 30


class Labels:
    def __init__(self, board: Board, frame: Frame, tokens: Iterable[Hex], trails: Iterable[Hex]) -> None:
        self._board, self._frame = board, frame
        self._weights = dict.fromkeys(trails, 3) | dict.fromkeys(board.city_at, 60) | dict.fromkeys(tokens, 100)
        self.over: dict[Hex, list[Box]] = {}
        """The labels that touch each hex's numbers."""

    def place(self, options: Iterable[Box], fallback: Iterable[Box] = ()) -> Box:
        """Takes the least harmful option, the earlier among equals. Looks at the fallback only if all do real harm."""
        harm, box = self._best(options)
        if harm > _TOLERABLE and (smaller := list(fallback)):
            harm, box = min((harm - _TOLERABLE / 2, box), self._best(smaller))
        for place in numbering.covered(self._frame, box):
            self.over.setdefault(place, []).append(box)
        return box

    def _best(self, options: Iterable[Box]) -> tuple[float, Box]:
        scored = []
        for order, box in enumerate(options):
            harm = self._harm(box)
            scored.append((harm + order / 10, box))
            if harm < 0.1:
                break
        return min(scored)

    def _harm(self, box: Box) -> float:
        frame, radius = self._frame, self._frame.radius
        harm = 200 * (box.width * box.height - box.shared(frame.box)) / radius**2
        for place in frame.under(box.grown(0.8 * radius, 0.8 * radius)):
            if weight := self._weights.get(place):
                harm += weight * box.shared(Box.around(frame.at(place), 1.6 * radius, 1.56 * radius)) / radius**2
            if others := self.over.get(place):
                harm += 100 * sum(box.shared(other) for other in others) / radius**2
                if place in self._board.terrain and not numbering.free_strip(frame, place, [*others, box]):
                    harm += 40
        return harm
