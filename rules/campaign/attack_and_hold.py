"""Attack and hold: which enemies are in reach, closing in on one, and intercepting a moving token."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules.campaign.engagement import engage, touching
from rules.campaign.events import ClosedIn, Intercepted, NobodyInReach
from rules.campaign.message_arguments import Term
from rules.campaign.movement import Mover
from rules.campaign.position import Draft, Position
from rules.campaign.retreat_and_pursuit import catch
from rules.campaign.state import Mode, Trail
from rules.hexes import Hex
from rules.pathfinding import cheapest_first
from rules.protocol import Refusal


def _reach(position: Position, mode: Mode) -> int:
    return position.numbers.attack_reach if mode == "attack" else position.numbers.hold_reach


def approach(position: Position, name: str, enemy: str, mode: Mode) -> tuple[Hex, ...] | None:
    """The path by which an attack or a hold puts a token next to an enemy, or None if it is out of reach.

    It begins with the token's own hex, and is as short as possible. An attack then prefers to touch no other enemy.
    """
    reach = _reach(position, mode)
    if position.distance(name, enemy) > reach or (mode == "hold" and position[enemy].routed):
        return None
    mover = Mover(position, name)
    goal = position.where(enemy)
    bystanders = [position.where(other) for other in position.enemies(name) if other != enemy]

    def preference(path: tuple[Hex, ...]) -> tuple[int, bool, Hex]:
        touches_bystander = any(path[-1].distance(other) == 1 for other in bystanders)
        return len(path), mode == "attack" and touches_bystander, path[-1]

    paths = _short_paths(mover, position.where(name), reach - 1)
    arrivals = [path for path in paths if path[-1].distance(goal) == 1 and mover.can_stand(path[-1])]
    return min(arrivals, key=preference, default=None)


def _short_paths(mover: Mover, start: Hex, most_steps: int) -> list[tuple[Hex, ...]]:
    """A shortest path to each hex within that many steps. Closing in costs no AP, so only the steps count."""

    def extend(way: tuple[int, tuple[Hex, ...]]) -> Iterator[tuple[int, tuple[Hex, ...]]]:
        steps, path = way
        if steps < most_steps:
            for place in path[-1].neighbours():
                if mover.can_cross(place):
                    yield steps + 1, (*path, place)

    starts: list[tuple[int, tuple[Hex, ...]]] = [(0, (start,))]
    return [path for _, path in cheapest_first(starts, extend, lambda way: way[1][-1])]


def in_reach(position: Position, name: str, mode: Mode) -> list[str]:
    """The enemies that an attack or a hold could choose among.

    If an attack can reach only enemies that it may not engage, the first is returned, so that the refusal names it.
    """
    near = [enemy for enemy in position.enemies(name) if approach(position, name, enemy, mode)]
    allowed = [enemy for enemy in near if _may_engage(position, name, enemy)]
    if allowed or mode != "attack":
        return allowed
    return near[:1]


def _may_engage(position: Position, name: str, enemy: str) -> bool:
    return not position.in_truce(name, enemy) and position[enemy].caught_in != position.state.stage


def strike(draft: Draft, name: str, mode: Mode, target: str | None) -> None:
    """Close with the named or the only enemy in reach of an attack or a hold."""
    if target is None:
        enemies = in_reach(draft, name, mode)
        if len(enemies) > 1:
            raise Refusal("which-target", token=name, enemies=tuple(enemies))
        if not enemies:
            draft.tell(NobodyInReach(name, mode))
            return
        target = enemies[0]
    require_enemy(draft, name, target)
    path = approach(draft, name, target, mode)
    if path is None:
        raise _out_of_reach(draft, name, target, mode)
    _close_in(draft, name, target, path)
    if not draft[target].routed:
        engage(draft, name, target)
    elif draft[target].caught_in == draft.state.stage:
        raise Refusal("caught-already", enemy=target)
    else:
        draft.set_token(replace(draft[target], caught_in=draft.state.stage))
        draft.after_message.append(partial(catch, fugitive=target, pursuer=name, enemies=[name]))


def require_enemy(position: Position, name: str, target: str) -> None:
    """Refuse a target that is of the token's own side, or is off the board."""
    if position.side(target) == position.side(name):
        raise Refusal("friendly-target", token=name, other=target)
    position.where(target)


def _out_of_reach(position: Position, name: str, target: str, mode: Mode) -> Refusal:
    reach = _reach(position, mode)
    distance = position.distance(name, target)
    if distance > reach:
        return Refusal("out-of-reach", token=name, enemy=target, mode=Term(mode), distance=distance, reach=reach)
    if position[target].routed and mode == "hold":
        return Refusal("hold-routed", enemy=target)
    return Refusal("no-approach", token=name, enemy=target)


def _close_in(draft: Draft, name: str, enemy: str, path: tuple[Hex, ...]) -> None:
    if len(path) > 1:
        draft.travel(Trail(name, path))
        draft.tell(ClosedIn(name, enemy, path))


def waiting_holds(position: Position, name: str) -> list[str]:
    """The enemies in hold that would stop this token if it came within their reach."""
    anyone_holds = any(token.mode == "hold" for token in position.state.tokens.values())
    if not (anyone_holds and position.scenario.switches.hold_intercepts):
        return []
    holders = (enemy for enemy in position.enemies(name) if position[enemy].mode == "hold")
    return [holder for holder in holders if not position.in_truce(holder, name)]


def ambush_at(position: Position, name: str, place: Hex) -> list[str]:
    """The waiting holds that would engage a token at that hex."""
    reach = position.numbers.hold_reach
    holders = [holder for holder in waiting_holds(position, name) if position.where(holder).distance(place) <= reach]
    if not holders:
        return []
    there = position.draft()
    there.set_token(replace(there[name], at=place))
    return [holder for holder in holders if approach(there, holder, name, "hold")]


def intercept(draft: Draft, name: str) -> bool:
    """Every waiting hold in reach engages a token that has just moved. Return whether there was one."""
    holders = ambush_at(draft, name, draft.where(name))
    if holders:
        draft.tell(Intercepted(name, holders[0], draft.where(name)))
        for enemy in touching(draft, name):
            # The token did not choose to stop here, so a truce is no reason to refuse its order.
            if not draft.in_truce(name, enemy):
                engage(draft, name, enemy)
    for holder in holders:
        if path := approach(draft, holder, name, "hold"):
            _close_in(draft, holder, name, path)
            engage(draft, holder, name)
    return bool(holders)
