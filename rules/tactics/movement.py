"""Ways across the board. A plain step needs a free hex; a special move may cross its strategist's own squads."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from rules.hexes import Hex
from rules.protocol import Seat
from rules.tactics.position import Position

STEPS = 2

Path = tuple[Hex, ...]
"""It starts where the squad stands."""


class Leg(NamedTuple):
    path: Path
    leap: bool
    """It uses up a figure's Мобильность. Any other leg is one plain step."""


class Ground:
    """The board as one squad finds it."""

    def __init__(self, position: Position, squad: int) -> None:
        self.start, self._links = position.where(squad), position.setup.board.links
        self.taken = position.taken() - {self.start}
        self._barred = self.taken - _friends(position, position.squad(squad).strategist)

    def paths(self, start: Hex, length: int, *, special: bool) -> dict[Hex, Path]:
        """A shortest way to each free hex that is at most so far."""
        barred = self._barred if special else self.taken
        paths: dict[Hex, Path] = {start: (start,)}
        edge = [start]
        for _ in range(length):
            reached, edge = edge, []
            for place in reached:
                for near in self._links[place]:
                    if near not in paths and near not in barred:
                        paths[near] = (*paths[place], near)
                        edge.append(near)
        return {place: path for place, path in paths.items() if place != start and place not in self.taken}

    def passable(self, place: Hex) -> bool:
        return place in self._links and place not in self._barred

    def routes(self, steps: int, leaps: int, leap: int, via: Sequence[Hex] = ()) -> Iterator[tuple[Leg, ...]]:
        """Each way that passes those hexes in order, with the fewest leaps first and then the fewest steps."""
        waiting: list[tuple[int, int, int, Hex, tuple[Leg, ...]]] = [(0, 0, 0, self.start, ())]
        seen = set()
        while waiting:
            leapt, stepped, passed, place, legs = heappop(waiting)
            if (leapt, stepped, passed, place) in seen:
                continue
            seen.add((leapt, stepped, passed, place))
            if legs and passed == len(via):
                yield legs
            onward = self._leaps(place, leap) if leapt < leaps else []
            if stepped < steps:
                onward += [Leg((place, near), False) for near in self._links[place] if near not in self.taken]
            for leg in onward:
                count = passed
                for near in leg.path[1:]:
                    count += count < len(via) and near == via[count]
                heappush(waiting, (leapt + leg.leap, stepped + (not leg.leap), count, leg.path[-1], (*legs, leg)))

    def _leaps(self, start: Hex, length: int) -> list[Leg]:
        """A leap by way of each neighbour, since an order may name the hex that it crosses."""
        firsts = [near for near in self._links[start] if near not in self._barred] if length else []
        short = [Leg((start, near), True) for near in firsts if near not in self.taken]
        ways = (way for near in firsts for way in self.paths(near, length - 1, special=True).values())
        return short + [Leg((start, *way), True) for way in ways if way[-1] != start]


def _friends(position: Position, strategist: Seat) -> set[Hex]:
    return {squad.at for squad in position.squads_of(strategist) if squad.at}


def line(start: Hex, end: Hex) -> Path | None:
    """The hexes from one to the other, if they lie on one of the six axes."""
    length, across, down = start.distance(end), end.column - start.column, end.diagonal - start.diagonal
    if not length or across % length or down % length:
        return None
    return tuple(
        Hex(start.column + across // length * step, start.diagonal + down // length * step)
        for step in range(length + 1)
    )
