"""Decides what the full map and its close-ups show of a view."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache, lru_cache
from typing import get_args

from bot.core.identity import ByIdentity
from bot.core.text.i18n import Catalogue
from bot.core.text.posts import Picture
from bot.games.campaign.pictures.scene import MAP, Arrow, BattleMark, CityMark, Scene, SideScore, SiegeMark, TokenMark
from rules.campaign.board import Facility, Rank, Terrain
from rules.campaign.deployment import BLIND
from rules.campaign.position import Position
from rules.campaign.reading.spelling import hex_label
from rules.campaign.regroup import regroups
from rules.campaign.scenario import Scenario
from rules.campaign.state import Battle, Mode, Siege, State, Token, Trail, by_name
from rules.hexes import Hex

_MARKS = ("bridge", "banner", "battle", "routed", "regroups", "uprising", "cultists", "reach", "threat")
_LEGEND_KEYS = (*get_args(Terrain), *get_args(Rank), *get_args(Facility), *get_args(Mode), *_MARKS)


def map_scene(catalogue: Catalogue, position: Position) -> Scene:
    """The whole board, with the moves of this turn and the last."""
    return _map_scene(catalogue, ByIdentity(position.scenario), ByIdentity(position.state))


@lru_cache(maxsize=1)
def _map_scene(catalogue: Catalogue, scenario: ByIdentity[Scenario], shown: ByIdentity[State]) -> Scene:
    """An order's receipt and the pinned post show the same state, so they share one scene."""
    state = shown.value
    position = Position(scenario.value, state)
    first_side, second_side = position.scenario.sides
    return Scene(
        title=catalogue("picture-title", stage=state.stage, limit=position.numbers.stage_limit),
        subtitle=phase_name(catalogue, position),
        sides=(_side_score(position, first_side), _side_score(position, second_side)),
        legend=dict(_legend(catalogue)),
        tokens=_token_marks(catalogue, position),
        cities=_city_marks(position),
        arrows=_arrows(position, (*state.last_trails, *state.trails)),
        battles=tuple(_battle_mark(position, battle) for battle in state.battles),
        sieges=tuple(_siege_mark(position, siege) for siege in state.sieges),
    )


def overview_scene(catalogue: Catalogue, position: Position) -> Scene:
    """The same as `map_scene`, to be drawn for a phone."""
    return replace(map_scene(catalogue, position), overview=True)


def close_up(
    catalogue: Catalogue, position: Position, title: str, focus: Iterable[Hex], trails: Iterable[Trail] = ()
) -> Scene:
    """The board around some hexes and moves. No other moves are shown."""
    whole = map_scene(catalogue, position)
    arrows = _arrows(position, trails)
    on_arrows = [place for arrow in arrows for place in arrow.path]
    places = tuple(dict.fromkeys([*on_arrows, *focus]))
    subtitle = f"{whole.title} · {whole.subtitle}"
    return replace(whole, title=title, subtitle=subtitle, legend={}, arrows=arrows, focus=places)


def picture(scene: Scene) -> Picture:
    """The scene as a post's attachment, with a file name and a description for screen readers."""
    file_name = "order.png" if scene.focus else "map.png"
    return MAP.picture(scene, file_name, f"{scene.title}. {scene.subtitle}")


def phase_name(catalogue: Catalogue, position: Position) -> str:
    """The phase in words, with the side whose turn it is or that has won."""
    state = position.state
    side = state.winner if state.phase == "over" else state.turn
    return catalogue("phase", phase=state.phase, side=position.scenario.sides[side].name if side else "none")


def whereabouts(catalogue: Catalogue, position: Position, name: str) -> str:
    """Why a token is not on the board."""
    if position[name].destroyed:
        return catalogue("term.destroyed")
    if position.type(name).orbital:
        return catalogue("term.orbit")
    return catalogue("term.hidden" if position.state.phase in BLIND else "term.unplaced")


def _side_index(position: Position, side: str) -> int:
    return list(position.scenario.sides).index(side)


def _side_score(position: Position, side: str) -> SideScore:
    state = position.state
    to_move = state.phase == "turn" and state.turn == side
    return SideScore(position.scenario.sides[side].name, position.score(side), state.banners[side], to_move)


@cache
def _legend(catalogue: Catalogue) -> dict[str, str]:
    return {key: _legend_word(catalogue, key) for key in _LEGEND_KEYS}


def _legend_word(catalogue: Catalogue, key: str) -> str:
    """The legend's own word for something if the catalogue has one, and otherwise the usual term."""
    return catalogue(f"legend.{key}" if f"legend.{key}" in catalogue else f"term.{key}")


def _token_marks(catalogue: Catalogue, position: Position) -> tuple[TokenMark, ...]:
    scenario = position.scenario
    sides = {key: _side_index(position, army.side) for key, army in scenario.armies.items()}
    marks = []
    for name in sorted(position.state.tokens, key=by_name):
        token = position[name]
        note = hex_label(scenario.language, token.at) if token.at else whereabouts(catalogue, position, name)
        nominal = position.type(name).strength
        marks.append(_token_mark(token, sides[token.army], nominal, note, regroups(position, name)))
    return tuple(marks)


@lru_cache(maxsize=4096)
def _token_mark(token: Token, side: int, nominal: int, note: str, sits_out: bool) -> TokenMark:
    """Each order makes a scene, and nearly every token in it is as it was."""
    return TokenMark(
        name=token.name,
        side=side,
        at=token.at,
        strength=token.strength,
        nominal=nominal,
        mode=token.mode,
        routed=token.routed,
        regroups=sits_out,
        note=note,
    )


def _city_marks(position: Position) -> tuple[CityMark, ...]:
    with_cultists = {city for cities in position.state.cultists.values() for city in cities}
    sides = {side: index for index, side in enumerate(position.scenario.sides)}
    return tuple(
        _city_mark(holding.at, sides.get(holding.banner or ""), bool(holding.uprising), holding.at in with_cultists)
        for holding in position.state.holdings
    )


@lru_cache(maxsize=4096)
def _city_mark(at: Hex, banner: int | None, uprising: bool, cultists: bool) -> CityMark:
    """Each order makes a scene, and nearly every city in it is as it was."""
    return CityMark(at=at, banner=banner, uprising=uprising, cultists=cultists)


def _battle_mark(position: Position, battle: Battle) -> BattleMark:
    links = tuple((position.where(attacker), position.where(target)) for attacker, target in battle.attacks)
    return BattleMark(battle.number, links)


def _siege_mark(position: Position, siege: Siege) -> SiegeMark:
    side = _side_index(position, position.side(siege.besieger))
    return SiegeMark(side, position.where(siege.besieger), position.where(siege.besieged))


def _arrows(position: Position, trails: Iterable[Trail]) -> tuple[Arrow, ...]:
    """A move and the attack that carries it on are one arrow."""
    joined: list[Trail] = []
    for trail in trails:
        if joined and _continues(trail, joined[-1]):
            joined[-1] = replace(joined[-1], path=joined[-1].path + trail.path[1:])
        elif len(trail.path) > 1 or trail.how == "jump":
            joined.append(trail)
    return tuple(Arrow(_side_index(position, position.side(trail.token)), trail.path, trail.how) for trail in joined)


def _continues(trail: Trail, previous: Trail) -> bool:
    """Whether the same token goes on in the same way from where it stopped. Jumps are never joined."""
    if trail.token != previous.token or trail.path[0] != previous.path[-1]:
        return False
    return trail.how == previous.how and trail.how != "jump"
