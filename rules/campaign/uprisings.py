"""Враг внутри: raising cultists and putting them down."""

from rules.campaign.events import UprisingBegan, UprisingEnded
from rules.campaign.position import Draft
from rules.hexes import Hex
from rules.protocol import Refusal


def rise(draft: Draft, army: str, place: Hex) -> None:
    """Every cause of failure gets the same refusal, so that it betrays no marker.

    On a view that lacks the markers, an uprising that is possible as far as anyone can see goes through.
    """
    if not draft.scenario.armies[army].cultists:
        raise Refusal("no-cultists", army=army)
    holding, side = draft.holding(place), draft.scenario.armies[army].side
    markers = list(draft.state.cultists.get(army, [place]))
    if holding.banner == side or holding.uprising or place not in markers:
        raise Refusal("no-uprising", at=place)
    markers.remove(place)
    if army in draft.state.cultists:
        draft.change(cultists={**draft.state.cultists, army: tuple(markers)})
    draft.update_city(place, uprising=side)
    draft.tell(UprisingBegan(place))


def end_uprising(draft: Draft, place: Hex) -> None:
    draft.update_city(place, uprising=None, garrison=None, held=0)
    draft.tell(UprisingEnded(place))


def post_garrisons(draft: Draft) -> None:
    """A stage counts against an uprising if a loyal token was in the city as it began."""
    occupants = draft.occupants()
    for holding in draft.state.holdings:
        name = occupants.get(holding.at)
        if holding.uprising and name and draft.side(name) != holding.uprising:
            draft.update_city(holding.at, garrison=name)


def count_garrisons(draft: Draft) -> None:
    for holding in draft.state.holdings:
        if holding.garrison and holding.held + 1 >= draft.numbers.uprising_stages:
            end_uprising(draft, holding.at)
        elif holding.garrison:
            draft.update_city(holding.at, held=holding.held + 1)
