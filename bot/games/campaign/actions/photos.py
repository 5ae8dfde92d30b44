"""A report's photos: adding them by a message, and showing them."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.core.actions.request import Request, Services
from bot.core.actions.uploads import Upload, any_has_location, clean_photos
from bot.core.engine.act import Act
from bot.core.text.posts import Post
from bot.games.campaign import buttons
from bot.games.campaign.adapter import CAMPAIGN
from bot.games.campaign.messages import slots
from bot.games.campaign.messages.formatter import CampaignView, formatter_for, position_of
from bot.games.campaign.messages.tabletop_game_post import pairing_title
from bot.games.campaign.participants import require_player
from rules.campaign import game_reports, pairings
from rules.campaign.commands import AddPhotos
from rules.campaign.position import Position
from rules.protocol import ANYONE, Refusal


class RepliedPost(NamedTuple):
    """The bot's post that a message with photos replies to."""

    pairing: int | None
    """The game that the post's buttons are about, if it has such buttons."""
    messages: tuple[int, ...]
    """Its id, and that of the message which it replies to in turn. One of them may be a game's post."""


async def show_photos(request: Request, button: buttons.ShowPhotos) -> Post:
    """A report's photos. An imported campaign lacks those from before the import, and says so."""
    view = (await request.snapshot(CAMPAIGN)).view()
    pairing = next((pairing for pairing in view.state.pairings if pairing.number == button.pairing), None)
    if pairing is None:
        raise Refusal("expired")
    stored = [digest for digest in pairing.photos if await request.store.photo(view.game_id, digest)]
    lines = [pairing_title(formatter_for(view), pairing)]
    if missing := len(pairing.photos) - len(stored):
        lines.append(request.catalogue("photos-left-behind", count=missing))
    return Post("\n".join(lines), photos=tuple(stored))


async def add_photos(
    services: Services, game_id: int, act: Act, uploads: Sequence[Upload], replied: RepliedPost | None, reply_in: int
) -> None:
    """Add a message's pictures to its author's report. From someone with no game to report, pictures are talk."""
    assert act.user
    referee = services.referee
    if referee.directory.games[game_id].kind != CAMPAIGN.name or await referee.store.answered(game_id, act.source):
        return
    snapshot = (await referee.snapshot(game_id)).of_kind(CAMPAIGN)
    if snapshot.archived:
        return
    view = snapshot.view()
    position = position_of(view)
    if replied:
        live_posts = map(slots.parse, await referee.store.slots_in(game_id, replied.messages))
        games = [number for kind, number in live_posts if kind == "game"]
        replied = replied._replace(pairing=games[0] if games else replied.pairing)
    try:
        number = _pairing_meant(position, act.user, replied)
        if number is None:
            return
        game_reports.require_playing(require_player(view, act.user), pairings.live_pairing(position, number))
        photos = await clean_photos(services, game_id, uploads)
        warnings = await _location_warnings(services, view, act, uploads)
        async with referee.transaction(game_id, act) as game:
            game.post(warnings, reply_in)
            game.add_photos(photos)
            game.of_kind(CAMPAIGN).play(act, ANYONE, AddPhotos(act.user, number, tuple(photos)))
    except Refusal as refusal:
        warnings = await _location_warnings(services, view, act, uploads)
        async with referee.maintenance(game_id) as game:
            why = game.adapter.presenter.explain(game.view(), refusal)
            game.post([*warnings, Post(game.catalogue("photos-refused", why=why), reply_to=act.message)], reply_in)
            game.mark_answered(act)


async def _location_warnings(services: Services, view: CampaignView, act: Act, uploads: Sequence[Upload]) -> list[Post]:
    """A message keeps its original files in the channel, whether or not they are taken."""
    assert act.user
    if not await any_has_location(services.drawing, uploads):
        return []
    warning = view.catalogue("photos-have-location", who=f"<@{act.user}>")
    return [Post(warning, reply_to=act.message, pings=(act.user,))]


def _pairing_meant(position: Position, author: int, replied: RepliedPost | None) -> int | None:
    """The game of the post that was replied to, or else the author's only game."""
    if replied is None:
        for pairing in position.live_pairings():
            if pairing.status == "drafted" and pairing.reporter == author:
                raise Refusal("photos-not-a-reply", pairing=pairing.number)
        return None
    if replied.pairing is not None and author in position.state.players:
        return replied.pairing
    return _only_game_of(position, author)


def _only_game_of(position: Position, player: int) -> int | None:
    agreed = [pairing for pairing in position.state.pairings if pairing.status not in ("open", "approved", "void")]
    own = [pairing for pairing in agreed if player in pairing.players]
    live = position.live_pairings()
    current = [pairing for pairing in own if pairing in live]
    if len(current) > 1:
        raise Refusal("which-game")
    if current:
        return current[0].number
    # A game that has just been dropped still counts, so that its author is told why the photos are refused.
    recent = [pairing for pairing in own if position.state.stage <= pairing.stage + 1]
    return recent[-1].number if recent else None
