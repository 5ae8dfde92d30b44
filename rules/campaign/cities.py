"""Города: banners, facilities and the airlift."""

from rules.campaign.board import Facility
from rules.campaign.events import Airlifted, BannerDestroyed, BannerPlanted
from rules.campaign.movement import Mover
from rules.campaign.position import Draft, Position
from rules.campaign.state import Trail
from rules.campaign.uprisings import end_uprising
from rules.hexes import Hex
from rules.protocol import Refusal


def tear_down(draft: Draft, name: str) -> None:
    """An enemy banner is destroyed when a free token ends an order or its side's turn in the city."""
    place = draft[name].at
    if place is None or place not in draft.board.city_at:
        return
    owner = draft.holding(place).banner
    free = not (draft.battle_of(name) or draft[name].routed or draft.besieged(name))
    if free and owner and owner != draft.side(name):
        draft.update_city(place, banner=None)
        draft.tell(BannerDestroyed(name, place, owner))


def plant(draft: Draft, name: str) -> None:
    place, side = draft.where(name), draft.side(name)
    if not draft.type(name).banner:
        raise Refusal("no-banner-carrier", token=name)
    holding = draft.holding(place)
    if draft.battle_of(name):
        raise Refusal("banner-in-battle", token=name)
    if holding.banner == side:
        raise Refusal("banner-stands", at=place)
    if not draft.state.banners[side]:
        raise Refusal("no-banners-left", side=side)
    left = draft.state.banners[side] - 1
    draft.change(banners={**draft.state.banners, side: left})
    draft.update_city(place, banner=side, recruits=(*holding.recruits, side))
    draft.update(name, planted=True)
    if holding.uprising == side:
        end_uprising(draft, place)
    worth = draft.numbers.city_points[draft.board.city_at[place].rank] if draft.works_for(place, side) else 0
    draft.tell(BannerPlanted(name, place, side, worth, left))


def working_facilities(position: Position, name: str, wanted: tuple[Facility, ...]) -> list[Facility]:
    """Those of the wanted facilities that the token's city gives it. There is at least one, or it is refused."""
    place = position.where(name)
    city = position.board.city_at.get(place)
    found = [facility for facility in wanted if city and facility in city.has]
    if not found:
        raise Refusal("no-facility", token=name, at=place, facilities=wanted)
    require_working(position, name)
    return found


def require_working(position: Position, name: str) -> None:
    place = position.where(name)
    if not position.works_for(place, position.side(name)):
        raise Refusal("city-in-uprising" if position.holding(place).uprising else "city-not-ours", at=place)


def use_facility(draft: Draft, place: Hex, facilities: list[Facility]) -> Facility:
    """Start the cooldown of the first of these facilities that is ready."""
    ready = draft.holding(place).ready
    for facility in facilities:
        if ready.get(facility, 0) <= draft.state.stage:
            draft.update_city(place, ready={**ready, facility: draft.state.stage + draft.numbers.facility_cooldown})
            return facility
    soonest = min(facilities, key=ready.__getitem__)
    raise Refusal("facility-cooldown", facility=soonest, at=place, ready=ready[soonest])


def airlift(draft: Draft, name: str, goal: Hex) -> None:
    start, sizes, strength = draft.where(name), draft.numbers.airlift_size, draft[name].strength
    here = working_facilities(draft, name, tuple(sorted(sizes, key=sizes.__getitem__)))
    if sizes[here[-1]] < strength:
        raise Refusal("too-heavy", token=name, strength=strength, facility=here[-1], size=sizes[here[-1]])
    Mover(draft, name).require_room(goal)
    if not 0 < start.distance(goal) <= draft.numbers.airlift_range:
        raise Refusal("airlift-range", at=goal, distance=start.distance(goal), reach=draft.numbers.airlift_range)
    facility = use_facility(draft, start, [facility for facility in here if sizes[facility] >= strength])
    draft.travel(Trail(name, (start, goal), "jump"))
    draft.update(name, ap=0, moved=True, spent_by="airlift")
    draft.tell(Airlifted(name, start, goal, facility, draft.holding(start).ready[facility]))
