"""Действия фишек: one token's move and mode, from leaving its old mode to planting a banner."""

from rules.campaign import airlifts, attack_and_hold, banners, modes, siege
from rules.campaign.commands import Manoeuvre
from rules.campaign.engagement import make_contact
from rules.campaign.events import ApCounted, Moved
from rules.campaign.message_arguments import ApCosts, Term
from rules.campaign.movement import Mover
from rules.campaign.orbital_drops import drop, require_place
from rules.campaign.position import Draft, Position
from rules.campaign.state import Trail, copy_with
from rules.protocol import Refusal


def manoeuvre(draft: Draft, order: Manoeuvre) -> None:
    """Carry out a token's move and mode, and count the AP that they cost."""
    if attack_and_hold.waiting_holds(draft, order.token):
        # An interception cuts an order short. A trial without it refuses an order whose later part is illegal.
        _carry_out(draft.draft(), order, ambushes=False)
    before = draft[order.token].ap
    _carry_out(draft, order, ambushes=True)
    left = draft[order.token].ap
    draft.tell(ApCounted(order.token, before - left, left))


def _carry_out(draft: Draft, order: Manoeuvre, *, ambushes: bool) -> None:
    name = order.token
    ap_before = draft[name].ap
    require_place(draft, order)
    _require_able(draft, order)
    _require_not_done(draft, order)
    if order.leave:
        modes.leave(draft, name, order.leave)
    _require_mode_left(draft, order)
    costs = Mover(draft, name, march=order.mode == "march").costs(order.path) if order.path else ()
    _require_ap(draft, order, ap_before, costs)

    if _moves(order):
        intercepted = _move(draft, order, costs, ambushes=ambushes)
        if intercepted:
            return
    arrived = draft.where(name)
    _take_mode(draft, order)
    closed_in = draft.where(name) != arrived
    if _moves(order) or closed_in:
        make_contact(draft, name)
    if closed_in and ambushes and attack_and_hold.intercept(draft, name):
        return
    banners.tear_down(draft, name)
    if order.banner:
        banners.plant(draft, name)


def _move(draft: Draft, order: Manoeuvre, costs: tuple[int, ...], *, ambushes: bool) -> bool:
    """Drop, walk or airlift the token. Return whether a waiting hold has intercepted it."""
    name = order.token
    if order.mode == "march":
        modes.take(draft, name, "march")
    if order.drop:
        drop(draft, order)
    if order.path:
        _walk(draft, order, costs, ambushes=ambushes)
        walks_to_airlift = order.airlift and not draft.type(name).flies
        if walks_to_airlift and ambushes and attack_and_hold.intercept(draft, name):
            return True
    if order.airlift:
        airlifts.airlift(draft, name, order.airlift)
    return ambushes and attack_and_hold.intercept(draft, name)


def _moves(order: Manoeuvre) -> bool:
    return bool(order.path or order.drop or order.airlift)


def _require_able(position: Position, order: Manoeuvre) -> None:
    """An airlift takes a token's whole turn, a besieged token can only defend, and each type has its own modes."""
    name = order.token
    token = position[name]
    airlifts_and_more = order.airlift and (order.mode or order.banner or token.planted)
    if token.spent_by == "airlift" or airlifts_and_more:
        raise Refusal("after-airlift", token=name)
    does_more_than_defend = _moves(order) or order.banner or order.mode not in (None, "defence")
    if position.besieged(name) and does_more_than_defend:
        raise Refusal("besieged", token=name)
    own_modes = modes.modes_of(position, name)
    if order.mode and order.mode not in own_modes:
        raise Refusal("no-such-mode", token=name, mode=Term(order.mode), modes=tuple(map(Term, own_modes)))


def _require_not_done(position: Position, order: Manoeuvre) -> None:
    """In a turn a token moves once, and then chooses one mode. A march is chosen together with its move."""
    name = order.token
    token = position[name]
    if _moves(order) and token.moved:
        raise Refusal("moved-already", token=name)
    if _moves(order) and token.chose_mode:
        raise Refusal("move-after-mode", token=name)
    if order.mode and token.chose_mode:
        raise Refusal("mode-chosen", token=name)
    if order.mode == "march" and not order.path:
        raise Refusal("march-without-path", token=name)


def _require_mode_left(position: Position, order: Manoeuvre) -> None:
    """A token must leave a lasting mode before it moves or takes a mode."""
    name = order.token
    mode = position[name].mode
    if mode not in modes.LASTING or not (_moves(order) or order.mode):
        return
    if _moves(order) or order.mode != mode:
        raise Refusal("must-leave", token=name, mode=Term(mode))
    # A hold may be ordered again, against an enemy that came into its reach without being intercepted.
    if not (mode == "hold" and attack_and_hold.in_reach(position, name, "hold")):
        raise Refusal("in-mode-already", token=name, mode=Term(mode))


def _require_ap(position: Position, order: Manoeuvre, ap_before: int, costs: tuple[int, ...]) -> None:
    leaving = ap_before - position[order.token].ap
    entering = position.numbers.mode_cost.get(order.mode or "none", 0)
    parts = ApCosts(part for part in (leaving, *costs, entering) if part)
    if sum(parts) > ap_before:
        raise Refusal("no-ap", token=order.token, cost=sum(parts), sum=parts, ap=ap_before)


def _walk(draft: Draft, order: Manoeuvre, costs: tuple[int, ...], *, ambushes: bool) -> None:
    """Follow the path. A token on the ground stops at the first hex that a waiting hold can reach."""
    name = order.token
    steps = len(order.path)
    if ambushes and not draft.type(name).flies:
        for step, place in enumerate(order.path, 1):
            if attack_and_hold.ambush_at(draft, name, place):
                steps = step
                break
    path = (draft.where(name), *order.path[:steps])
    draft.travel(Trail(name, path))
    draft.set_token(copy_with(draft[name], moved=True, ap=draft[name].ap - sum(costs[:steps])))
    draft.tell(Moved(name, path, costs[:steps]))


def _take_mode(draft: Draft, order: Manoeuvre) -> None:
    if order.mode is None or order.mode == "march":
        return
    modes.take(draft, order.token, order.mode)
    if order.mode == "siege":
        siege.lay(draft, order.token, order.target, order.city)
    elif order.mode != "defence":
        attack_and_hold.strike(draft, order.token, order.mode, order.target)
