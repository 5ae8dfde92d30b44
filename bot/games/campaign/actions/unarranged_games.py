"""Reporting a game that was played without a challenge: its battle, its format, the opponent, and then the report."""

from collections.abc import Mapping, Sequence

from bot.core.actions.request import Request
from bot.core.actions.uploads import Upload, clean_photos
from bot.core.text.posts import MOST_OPTIONS, Field, Form, Post
from bot.games.campaign import buttons, command_options
from bot.games.campaign.actions.challenges import format_options
from bot.games.campaign.actions.players import play_as_player
from bot.games.campaign.actions.reports import report_taken
from bot.games.campaign.adapter import CAMPAIGN
from bot.games.campaign.messages import report_forms
from bot.games.campaign.messages.formatter import CampaignView, position_of
from bot.games.campaign.participants import position_with_staffs, require_player
from rules.campaign import commands as c
from rules.campaign import game_reports


async def begin(request: Request, button: buttons.BeginUnarranged) -> Post:
    """A menu of formats. If it is not clear which battle is meant, a button for each comes first."""
    view = (await request.snapshot(CAMPAIGN)).view()
    require_player(view, request.user)
    position, catalogue = position_of(view), request.catalogue
    if button.battle is None and len(view.state.battles) > 1:
        labels = list(command_options.battles(position).items())[:MOST_OPTIONS]
        offered = tuple(buttons.BeginUnarranged(int(number)).button(label) for number, label in labels)
        return Post(catalogue("unarranged-battle"), buttons=offered)
    battle = button.battle or command_options.find_battle(position, None)
    menu = buttons.PickUnarrangedFormat(battle).menu(catalogue("menu-format"), format_options(view, battle))
    return Post(catalogue("unarranged-format"), menus=(menu,))


async def offer_opponents(request: Request, picked: buttons.PickUnarrangedFormat, format_key: str) -> Post:
    """A menu of members."""
    catalogue = request.catalogue
    menu = buttons.PickUnarrangedOpponent(picked.battle, format_key).menu(catalogue("menu-opponent", grand=False))
    return Post(catalogue("unarranged-opponent"), menus=(menu,))


async def offer_winners(request: Request, picked: buttons.PickUnarrangedOpponent, opponent: int) -> Post:
    """A button for each outcome."""
    view = await _checked_view(request, picked.battle, picked.format, opponent)
    return report_forms.winner_buttons(
        view, "unarranged-how", lambda winner: buttons.UnarrangedForm(picked.battle, picked.format, opponent, winner)
    )


async def losses_form(request: Request, button: buttons.UnarrangedForm) -> Form:
    """The form for losses and photos."""
    view = await _checked_view(request, button.battle, button.format, button.opponent)
    catalogue = request.catalogue
    photos = Field("photos", catalogue("field-photos"), catalogue("field-photos.unarranged"), "photos")
    sent = buttons.SendUnarranged(button.battle, button.format, button.opponent, button.winner)
    return sent.form(catalogue("form-report"), (*report_forms.loss_fields(view), photos))


async def report(
    request: Request, sent: buttons.SendUnarranged, filled: Mapping[str, str], uploads: Sequence[Upload]
) -> Post:
    """File the report, for the opponent to confirm."""
    view = await _checked_view(request, sent.battle, sent.format, sent.opponent)
    losses = report_forms.read_losses(position_of(view), filled)
    photos = await clean_photos(request.services, view.game_id, uploads)
    winner = command_options.winning_side(sent.winner)
    command = c.ReportUnarranged(request.user, sent.battle, sent.format, sent.opponent, winner, losses, tuple(photos))
    async with request.transaction(CAMPAIGN) as game:
        game.add_photos(photos)
        play_as_player(request, game, command, [sent.opponent])
    after = game.reply_view()
    return report_taken(after, after.state.pairings[-1].number)


async def _checked_view(request: Request, battle: int, format_key: str, opponent: int) -> CampaignView:
    """The game is checked at every step, so that nobody fills in a form only to be refused."""
    view = (await request.snapshot(CAMPAIGN)).view()
    player = require_player(view, request.user)
    game_reports.unarranged_game(position_with_staffs(view), player, battle, format_key, opponent)
    return view
