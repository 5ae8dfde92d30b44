"""What a campaign's page can ask for and send."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pkgutil import resolve_name
from typing import Annotated, TypeVar, cast

from aiohttp import web
from pydantic import AfterValidator, Discriminator, Field

from bot.core.actions.limits import require_length
from bot.core.actions.orders import LONGEST_ORDER
from bot.core.engine import past_plays, questions
from bot.core.engine.game_types import OpaqueCommand
from bot.games.campaign.adapter import CAMPAIGN, CampaignSnapshot
from bot.games.campaign.messages.formatter import CampaignView, formatter_for, position_of
from bot.web.campaign import drafts, season, token_orders
from bot.web.campaign.position import position_document, words_document
from bot.web.documents import Document, Json, SharedWork
from bot.web.server import Routes
from bot.web.visits import ActId, Body, Visit
from rules.campaign import commands as c
from rules.campaign.board import Board
from rules.campaign.deployment import BLIND
from rules.campaign.orders import require_own, require_war
from rules.campaign.position import Position
from rules.campaign.state import Phase
from rules.hexes import Hex
from rules.protocol import Refusal

Guide = Callable[[CampaignView, Position], Json]
"""The demo's advice, given the view and the position that the draft leaves."""

_MOST_LINES = 60
_LANDS_IN_MEMORY = 16
_SEASONS_IN_MEMORY = 16
_FARTHEST_HEX = 10_000


def _on_some_board(place: Hex) -> Hex:
    if max(map(abs, place)) > _FARTHEST_HEX:
        raise ValueError("no board has such a hex")
    return place


class _Draft(Body):
    lines: tuple[str, ...] = Field(default=(), max_length=_MOST_LINES)


class _Token(_Draft):
    token: str = Field(max_length=40)


class _Hex(_Token):
    at: Annotated[Hex, AfterValidator(_on_some_board)]


class _Typed(_Draft):
    text: str


class _Plan(_Draft):
    id: ActId | None = None
    """The id with which the draft was issued, if the page never got the answer."""
    end_turn: bool = False


class _Issue(_Draft):
    id: ActId
    end_turn: bool
    digest: str


class _SetUp(Body):
    id: ActId
    phase: Phase
    command: Annotated[c.Swap | c.HideCultists | c.Deploy | c.Arrange | c.Ready, Discriminator("kind")]


_SomeDraft = TypeVar("_SomeDraft", bound=_Draft)


class CampaignRoutes:
    """Each route answers from the visitor's own view, or from the public one."""

    def __init__(self, guide: Guide | None = None) -> None:
        self._guide = guide
        self._lands: SharedWork[Document] = SharedWork(_LANDS_IN_MEMORY)
        self._seasons: SharedWork[Document] = SharedWork(_SEASONS_IN_MEMORY)
        self._frames: SharedWork[list[season.Frame]] = SharedWork(_SEASONS_IN_MEMORY)

    def table(self) -> Routes:
        """The routes, by method and name."""
        return {
            ("GET", "words"): _words,
            ("GET", "land"): self._land,
            ("GET", "position"): _position,
            ("GET", "season"): self._season,
            ("GET", "photo"): _photo,
            ("POST", "token"): _token,
            ("POST", "threats"): _threats,
            ("POST", "hex"): _hex,
            ("POST", "read"): _read,
            ("POST", "plan"): self._plan,
            ("POST", "issue"): _issue,
            ("POST", "set-up"): _set_up,
        }

    async def _land(self, visit: Visit) -> Document:
        game, drawing = _game(visit), visit.shared.services.drawing
        return await self._lands.get(game.last_entry.setup, lambda: drawing.run(_draw_land, game.setup.board))

    async def _season(self, visit: Visit) -> Document:
        game = _game(visit)
        key = (game.id, game.last_entry.number, visit.language)
        return await self._seasons.get(key, lambda: self._make_season(visit))

    async def _make_season(self, visit: Visit) -> Document:
        """Only the plays after the last frame that is still in force are read."""
        game, store = _game(visit), visit.shared.services.referee.store
        view = game.view(catalogue=visit.catalogue)
        by_stage = await past_plays.plays_by_round(store, game.id)
        in_force = {number for plays in by_stage.values() for number in plays if number <= game.last_entry.number}
        remembered = await self._frames.get((game.id, visit.language), _no_frames)
        frames = [frame for frame in remembered if frame.last_entry in in_force]
        known_up_to = frames[-1].last_entry if frames else 0
        plays = await store.outlines(game.id, [number for number in in_force if number > known_up_to])
        turns, since = await visit.in_thread(lambda: season.split_into_turns(plays))
        for turn in turns:
            (entry,) = await store.entries(game.id, [turn.last_entry])  # One at a time, so that no order waits long.
            frames.append(await visit.in_thread(partial(season.frame_of, view, turn, entry)))
        remembered[:] = frames
        return await visit.document(lambda: season.season_document(view, frames, since))

    async def _plan(self, visit: Visit) -> Document:
        army, game, view = visit.require_staff().seat, _game(visit), _view(visit)
        body = await _draft(visit, _Plan)
        store = visit.shared.services.referee.store
        was_issued = body.id is not None and await store.answered(game.id, visit.source(body.id))

        def plan() -> Json:
            tried = drafts.try_on_own_turn(view, army, body.lines)
            document = drafts.plan_document(game, view, army, tried, body.lines, end_turn=body.end_turn)
            guide = self._guide(view, tried.position) if self._guide else None
            return {**document, "issued": was_issued, "guide": guide}

        return await visit.document(plan)


def _game(visit: Visit) -> CampaignSnapshot:
    return visit.saved.snapshot.of_kind(CAMPAIGN)


def _view(visit: Visit) -> CampaignView:
    return _game(visit).view(visit.seats, catalogue=visit.catalogue)


async def _draft(visit: Visit, kind: type[_SomeDraft]) -> _SomeDraft:
    """A draft may be as long as an order that is typed into a command."""
    body = await visit.body(kind)
    require_length(LONGEST_ORDER, "\n".join(body.lines))
    return body


async def _no_frames() -> list[season.Frame]:
    return []


def _draw_land(board: Board) -> Document:
    """It runs in the drawing process, where alone matplotlib is loaded."""
    return Document.of_json(resolve_name("bot.web.campaign.land:land_of")(board))


async def _words(visit: Visit) -> Document:
    return await visit.shared_document("words", lambda: words_document(visit.catalogue))


async def _position(visit: Visit) -> Document:
    army = visit.holder.seat if visit.holder else None
    return await visit.shared_document("position", lambda: position_document(_view(visit), army))


async def _photo(visit: Visit) -> web.Response:
    game, digest = _game(visit), visit.request.query.get("digest", "")
    jpeg = None
    if digest in season.shown_photos(game.view()):
        jpeg = await visit.shared.services.referee.store.photo(game.id, digest)
    if jpeg is None:
        raise web.HTTPNotFound
    return web.Response(body=jpeg, content_type="image/jpeg", headers={"Cache-Control": "private, max-age=86400"})


async def _token(visit: Visit) -> Document:
    def card(view: CampaignView, drafted: Position, name: str) -> Json:
        return token_orders.token_document(view, drafted, name, is_own=drafted[name].army in visit.seats)

    return await _about_token(visit, "token", card)


async def _threats(visit: Visit) -> Document:
    return await _about_token(visit, "threats", token_orders.threats_document)


async def _about_token(visit: Visit, topic: str, make: Callable[[CampaignView, Position, str], Json]) -> Document:
    """Only a staff may send a draft. So all that spectators can have worked out is one document for each token."""
    body, view = await _draft(visit, _Token), _view(visit)
    name = position_of(view)[body.token].name
    if not body.lines:
        return await visit.shared_document(f"{topic}/{name}", lambda: make(view, position_of(view), name))
    army = visit.require_staff().seat
    return await visit.document(lambda: make(view, drafts.try_on_own_turn(view, army, body.lines).position, name))


async def _hex(visit: Visit) -> Document:
    army, view = visit.require_staff().seat, _view(visit)
    body = await _draft(visit, _Hex)
    require_own(position_of(view), army, body.token)
    require_war(position_of(view))

    def options() -> Json:
        position = drafts.try_on_own_turn(view, army, body.lines).position
        return token_orders.hex_document(view, position, body.token, body.at)

    return await visit.document(options)


async def _read(visit: Visit) -> Document:
    army, view = visit.require_staff().seat, _view(visit)
    body = await _draft(visit, _Typed)
    require_length(LONGEST_ORDER, body.text)
    return await visit.document(lambda: drafts.readings_document(view, army, body.lines, body.text))


async def _issue(visit: Visit) -> web.Response:
    """Play a draft, if it would still do what the page has shown."""
    army = visit.require_staff().seat
    body = await _draft(visit, _Issue)
    request = await visit.action_request(body.id)
    with _once():
        async with request.transaction(CAMPAIGN, seat=army) as game:
            game.require_in_time(request.act, army)
            # It does not go to the documents' thread, where the order would wait behind spectators.
            ready = await asyncio.to_thread(drafts.issuable, game, army, body.lines, end_turn=body.end_turn)
            if ready.digest != body.digest:
                raise Refusal("draft-changed")
            text = "\n".join(map(formatter_for(game.view()).spell, ready.command.orders))
            act, command = replace(request.act, text=text), cast(OpaqueCommand, ready.command)
            await asyncio.to_thread(questions.play_order, game.of_kind(None), act, army, command)
    return web.json_response({})


async def _set_up(visit: Visit) -> web.Response:
    """Play a step of the set-up, if it is still the phase that the page has shown."""
    army = visit.require_staff().seat
    body = await visit.body(_SetUp)
    request = await visit.action_request(body.id)
    with _once():
        async with request.transaction(CAMPAIGN, seat=army) as game:
            game.require_in_time(request.act, army)
            phase = game.view().state.phase
            if phase != body.phase and not {phase, body.phase} <= set(BLIND):
                raise Refusal("draft-changed")
            game.play(request.act, army, body.command)
    return web.json_response({})


@contextmanager
def _once() -> Iterator[None]:
    """What is sent again, because its answer was lost, gets the same answer and is not played again."""
    try:
        yield
    except Refusal as refusal:
        if refusal.code != "repeated":
            raise
