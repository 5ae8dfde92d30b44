"""Tries orders on the position, fills in what they left out, and finds a legal order close to an illegal one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from rules.campaign import attack_and_hold, modes, supply
from rules.campaign.banners import lacks_banner
from rules.campaign.commands import EndTurn, Manoeuvre, Order, Orders, Reinforce
from rules.campaign.events import Engaged, Event, Intercepted
from rules.campaign.movement import Mover
from rules.campaign.orders import give
from rules.campaign.position import Draft, Position
from rules.campaign.siege import possible_sieges
from rules.campaign.tabletop import Troops
from rules.hexes import Hex
from rules.protocol import Doubt, Refusal, distinct

MOST_READINGS = 4
_MOST_CANDIDATES = 8


class Branch(NamedTuple):
    """One legal reading of a message so far, with the draft after it."""

    draft: Draft
    orders: tuple[Order, ...]


def grow(
    branches: list[Branch],
    army: str,
    candidates: Sequence[tuple[Order, ...]],
    doubts: list[Doubt],
    *,
    later: tuple[Order, ...] = (),
    may_approach: bool = False,
) -> list[Branch]:
    """Each branch with each legal candidate after it. Readings that lead to the same position count as one.

    If none is legal, the first refusal is raised. Its advice is the whole message with a similar order in that place,
    followed by the `later` orders. With `may_approach`, an attack from too far away gets the move that it needs.
    """
    grown: list[Branch] = []
    refusals: list[Refusal] = []
    for branch in branches:
        for candidate in candidates[:_MOST_CANDIDATES]:
            if len(grown) >= MOST_READINGS:
                break
            try:
                found, guesses = _extended(branch, army, candidate, may_approach=may_approach)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            new = [each for each in found if all(_differs(each, other) for other in grown)]
            doubts += guesses if new else []
            grown += new
    if not grown:
        raise refusals[0] if not candidates[0] else _with_advice(refusals[0], branches[0], army, candidates[0] + later)
    return grown[:MOST_READINGS]


def follow(branch: Branch, army: str, order: Order, doubts: list[Doubt]) -> Branch:
    """The branch with an order after it. Unlike `grow` it never searches the board: it fills in and advises nothing."""
    trial = _as_written(branch.draft, army, order)
    doubts += doubts_about(order, [trial])
    return Branch(trial.draft, (*branch.orders, order))


def _extended(
    branch: Branch, army: str, orders: tuple[Order, ...], *, may_approach: bool
) -> tuple[list[Branch], list[Doubt]]:
    branches = [branch]
    doubts: list[Doubt] = []
    for written in orders:
        longer = []
        for draft, done in branches[:MOST_READINGS]:
            trials = complete(draft, army, _with_approach(draft, army, written) if may_approach else written)
            doubts += doubts_about(written, trials)
            longer += [Branch(trial.draft, (*done, trial.order)) for trial in trials]
        branches = longer
    return branches, doubts


def _with_approach(draft: Draft, army: str, order: Order) -> Order:
    if not (isinstance(order, Manoeuvre) and order.mode == "attack" and order.target and not order.path):
        return order
    if draft[order.token].at is None or order.target in attack_and_hold.in_reach(draft, order.token, "attack"):
        return order
    advice = advise(draft, army, order)
    return advice if isinstance(advice, Manoeuvre) and advice.target == order.target else order


def _differs(one: Branch, other: Branch) -> bool:
    """Two routes to the same hex at the same cost are one reading."""
    same_kinds = [order.kind for order in one.orders] == [order.kind for order in other.orders]
    return not same_kinds or replace(one.draft.state, trails=()) != replace(other.draft.state, trails=())


def _with_advice(refusal: Refusal, branch: Branch, army: str, orders: tuple[Order, ...]) -> Refusal:
    """The advice never ends the turn. The refusal's doubts say what it leaves out, and which battles it starts."""
    draft, advised = branch.draft, list(branch.orders)
    warnings: list[Doubt] = []
    is_mended = False
    for written in orders:
        try:
            trial = complete(draft, army, written)[0]
        except Refusal:
            similar = advise(draft, army, written)
            if similar is None and not is_mended:
                return refusal
            if _loses_part(written, similar):
                warnings.append(Doubt("advice-is-less"))
            if similar is None:
                continue
            trial, is_mended = complete(draft, army, similar)[0], True
        if isinstance(written, EndTurn):
            break
        draft = trial.draft
        advised.append(trial.order)
        warnings += doubts_about(trial.order, [trial])
    if is_mended:
        refusal.advice = Orders(tuple(advised))
        refusal.doubts = distinct(warnings)
    return refusal


def _loses_part(written: Order, similar: Order | None) -> bool:
    if isinstance(written, Manoeuvre) and isinstance(similar, Manoeuvre):
        return written.mode not in (None, similar.mode) or written.banner != similar.banner
    return similar is None


class Trial(NamedTuple):
    """A legal order, with the draft after it and what it did."""

    order: Order
    draft: Draft
    events: list[Event]


def complete(draft: Draft, army: str, order: Order) -> list[Trial]:
    """The order itself if it is legal, else each legal way to fill it in."""
    try:
        return [_as_written(draft, army, order)]
    except Refusal as refusal:
        if not isinstance(order, Manoeuvre):
            raise
        return _filled_in(draft, army, order, refusal)


def _as_written(draft: Draft, army: str, order: Order) -> Trial:
    trial = draft.draft()
    trial.events = list(draft.events)
    give(trial, army, order)
    return Trial(order, trial, [told.event for told in trial.events[len(draft.events) :]])


def _filled_in(draft: Draft, army: str, order: Manoeuvre, refusal: Refusal) -> list[Trial]:
    refusals = [refusal] if refusal.code in ("no-ap", "in-orbit") else []
    for guesses in _guesses(draft, order, refusal):
        found: list[Trial] = []
        for guess in guesses:
            try:
                found += complete(draft, army, guess) if guess != order else []
            except Refusal as deeper:
                refusals.append(deeper)
        if found:
            return found
    raise (*refusals, refusal)[0]


def _guesses(position: Position, order: Manoeuvre, refusal: Refusal) -> Iterator[list[Manoeuvre]]:
    """Groups of guesses. A later group is tried only if nothing in an earlier one is legal."""
    name = order.token
    if refusal.code == "no-route":
        yield [replace(order, path=Mover(position, name, march=order.mode == "march").through(order.path))]
    if refusal.code in ("no-route", "no-ap") and order.mode is None and _is_within_march(position, order):
        yield [replace(order, mode="march")]
    if refusal.code == "which-target":
        enemies = refusal.arguments["enemies"]
        assert isinstance(enemies, tuple)
        yield [replace(order, target=enemy) for enemy in enemies]
    if refusal.code == "siege-needs-names":
        sieges = possible_sieges(position, name)
        yield [
            replace(order, target=e, city=c) for e, c in sieges if order.target in (None, e) and order.city in (None, c)
        ]
    if refusal.code == "in-orbit" and len(order.path) == 1 and position[name].at is None:
        yield [replace(order, drop=order.path[0], path=())]


def _is_within_march(position: Position, order: Manoeuvre) -> bool:
    """A march gains one step, so a hex that is farther than that is not worth a search."""
    token = position[order.token]
    if not order.path or token.at is None:
        return False
    return (token.at.distance(order.path[-1]) - 1) * position.type(order.token).step <= token.ap


def doubts_about(written: Order, trials: list[Trial]) -> Iterator[Doubt]:
    """What the bot added to an order, and the battles that it would start without naming them."""
    for order, _, events in trials:
        if not (isinstance(written, Manoeuvre) and isinstance(order, Manoeuvre)):
            continue
        about = {"token": order.token}
        if order.drop != written.drop:
            yield Doubt("drop", about)
        elif order.path != written.path:
            yield Doubt("route", about)
        if order.mode != written.mode:
            yield Doubt("march", about)
        if (order.target, order.city) != (written.target, written.city):
            yield Doubt("targets" if len(trials) > 1 else "siege", about)
        yield from (Doubt("ambush", {**about, "enemy": e.enemy}) for e in events if isinstance(e, Intercepted))
        engaged = [event.enemy for event in events if isinstance(event, Engaged) and event.token == order.token]
        named = order.target or (engaged[0] if len(engaged) == 1 and order.mode in ("attack", "hold") else None)
        if len(trials) == 1:
            yield from (Doubt("contact", {**about, "enemy": enemy}) for enemy in engaged if enemy != named)


def missing_banners(branch: Branch) -> list[Doubt]:
    """A remark for each token that the orders move into a city, where it could plant a banner and does not."""
    moved = [order.token for order in branch.orders if isinstance(order, Manoeuvre) and (order.path or order.drop)]
    return [Doubt("no-banner", {"token": name}) for name in moved if lacks_banner(branch.draft, name)]


def advise(draft: Draft, army: str, order: Order) -> Order | None:
    """A legal order that comes close to what a refused one wanted."""
    tried = {order}
    with suppress(Refusal):  # The token or its target may not be there at all.
        for other in _similar(draft, order):
            if other not in tried and other != Manoeuvre(other.token):
                tried.add(other)
                with suppress(Refusal):
                    return complete(draft, army, other)[0].order
    return None


def _similar(position: Position, order: Order) -> Iterator[Manoeuvre | Reinforce]:
    if isinstance(order, Reinforce):
        amount = supply.most(position, order.token, Troops(order.infantry, order.vehicles))
        yield Reinforce(order.token, amount.infantry, amount.vehicles)
    if not isinstance(order, Manoeuvre):
        return
    token = position[order.token]
    swapped = tuple(Hex(place.diagonal, place.column) for place in order.path)
    if swapped and token.at and token.at.distance(swapped[0]) < token.at.distance(order.path[0]) // 2:
        yield replace(order, path=swapped)  # The two numbers of each hex may be the wrong way round.
    if order.drop:
        order = replace(order, drop=None, path=(order.drop,)) if token.at else replace(order, path=())
    order = replace(order, leave=token.mode if token.mode in modes.LASTING and (order.path or order.leave) else None)
    if token.mode in modes.LASTING and order.mode not in (None, token.mode):
        order = replace(order, leave=token.mode)
    plain = replace(order, mode=None, target=None, city=None)
    for other in (order, replace(order, banner=False), plain, replace(plain, banner=False)):
        if other.mode or not order.target:
            yield other
            yield replace(other, path=other.path[-1:])
    goal = position.where(order.target) if order.target else order.path[-1] if order.path else None
    if goal is None or goal not in position.board.terrain:
        return
    ap = token.ap - position.numbers.leave_cost.get(order.leave or "none", 0)
    routes = list(Mover(position, order.token).reach(ap).values())
    enemy = position.occupants().get(goal)
    if enemy in position.enemies(order.token) and order.mode in (None, "attack"):
        near = [route for route in routes if route.end.distance(goal) <= position.numbers.attack_reach]
        yield from (Manoeuvre(order.token, order.leave, path=r.path[1:], mode="attack", target=enemy) for r in near)
    in_contact = beside_enemies(position, order.token)
    peaceful = [route for route in routes if route.end not in in_contact]
    nearest = min(peaceful, key=lambda route: (route.end.distance(goal), route.end.straight(goal)), default=None)
    if nearest and nearest.steps:
        yield Manoeuvre(order.token, order.leave, path=nearest.path[1:])


def beside_enemies(position: Position, name: str) -> set[Hex]:
    """The hexes where the token would start a battle by ending its move."""
    return {place for enemy in position.enemies(name) for place in position.where(enemy).neighbours()}
