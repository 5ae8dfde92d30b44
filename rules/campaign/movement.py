"""Движение и местность: what a step costs, where a token may stand, and the cheapest ways across the board."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from rules.campaign.board import ROUGH
from rules.campaign.position import Position
from rules.hexes import Hex
from rules.protocol import Refusal

NO_MARCH = -1
"""The road streak of a token that is not marching, or has had its free step."""


class Route(NamedTuple):
    cost: int
    steps: int
    path: tuple[Hex, ...]
    """From the start to the end."""
    streak: int
    """Paid steps in a row onto roads."""

    @property
    def end(self) -> Hex:
        return self.path[-1]


class Mover:
    """One token's ways through a position."""

    def __init__(self, position: Position, name: str, *, march: bool = False) -> None:
        self._name = name
        self._position = position
        self._type = position.type(name)
        self._board = position.board
        self._others = {place: other for place, other in position.occupants().items() if other != name}
        self._streak = 0 if march else NO_MARCH

    def can_stand(self, place: Hex) -> bool:
        return place in self._board.passable and place not in self._others

    def can_cross(self, place: Hex) -> bool:
        return place in self._board.terrain if self._type.flies else self.can_stand(place)

    def require_room(self, place: Hex) -> None:
        if place not in self._board.terrain:
            raise off_board(self._position, place)
        if place not in self._board.passable:
            raise Refusal("impassable", token=self._name, at=place, terrain=self._board.terrain[place])
        if place in self._others:
            raise Refusal("occupied", token=self._name, at=place, other=self._others[place])

    def costs(self, path: tuple[Hex, ...]) -> tuple[int, ...]:
        """The AP of each step of a path from the token's hex, which must be one that it can follow."""
        here, streak, costs = self._position.where(self._name), self._streak, []
        for place in path:
            if not self.can_cross(place):
                self.require_room(place)
            if here.distance(place) != 1:
                raise Refusal("no-route", token=self._name, start=here, at=place)
            cost, streak = self._step(place, streak)
            costs.append(cost)
            here = place
        self.require_room(here)
        return tuple(costs)

    def reach(self, ap: int) -> dict[Hex, Route]:
        """The cheapest route to each hex where the token could end for that many AP, its own included."""
        found: dict[Hex, Route] = {}
        for route in self._spread(self._start(), ap):
            if self.can_stand(route.end):
                found.setdefault(route.end, route)
        return found

    def through(self, waypoints: tuple[Hex, ...]) -> tuple[Hex, ...]:
        """Join hexes into a path. It ends at a gap that has no way across, which `costs` then refuses."""
        route, ap = self._start(), self._position[self._name].ap
        for place in waypoints:
            if route.cost > 2 * self._position.numbers.ap:  # searching on would only take time
                raise Refusal("no-ap", token=self._name, cost=route.cost, sum=(route.cost,), ap=ap)
            if route.end.distance(place) <= 1 or not self.can_cross(place):
                route = self._extend(route, place)
            elif leg := next((found for found in self._spread(route, None) if found.end == place), None):
                route = leg
            else:
                return (*route.path[1:], place)
        return route.path[1:]

    def _start(self) -> Route:
        return Route(0, 0, (self._position.where(self._name),), self._streak)

    def _step(self, place: Hex, streak: int) -> tuple[int, int]:
        """The cost of entering a hex, and the road streak after it."""
        if self._type.flies:
            return self._type.step, streak
        numbers, terrain = self._position.numbers, self._board.terrain.get(place)
        cost = self._type.step + (numbers.rough_cost if terrain in ROUGH else 0)
        if streak == NO_MARCH:
            return cost, streak
        if terrain != "road":
            return cost, 0
        return (0, NO_MARCH) if streak == numbers.march_steps else (cost, streak + 1)

    def _extend(self, route: Route, place: Hex) -> Route:
        cost, streak = self._step(place, route.streak)
        return Route(route.cost + cost, route.steps + 1, (*route.path, place), streak)

    def _spread(self, start: Route, ap: int | None) -> Iterator[Route]:
        """Routes in order of cost, then length, then their hexes."""
        queue, seen = [start], set()
        while queue:
            route = heappop(queue)
            if (route.end, route.streak) in seen:
                continue
            seen.add((route.end, route.streak))
            yield route
            for place in route.end.neighbours():
                if self.can_cross(place):
                    cost, streak = self._step(place, route.streak)
                    cost += route.cost
                    if (ap is None or cost <= ap) and (place, streak) not in seen:
                        heappush(queue, Route(cost, route.steps + 1, (*route.path, place), streak))


def off_board(position: Position, place: Hex) -> Refusal:
    """The refusal for a hex that does not exist, with the numbers that do."""
    diagonals = [known.diagonal for known in position.board.terrain if known.column == place.column]
    if diagonals:
        return Refusal("no-such-diagonal", at=place, column=place.column, low=min(diagonals), high=max(diagonals))
    columns = [known.column for known in position.board.terrain]
    return Refusal("no-such-column", at=place, low=min(columns), high=max(columns))
