"""A game's report: who won, the form of losses, its story, and the opponent's answer."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.core.actions.limits import require_length
from bot.core.actions.request import Request
from bot.core.actions.uploads import Upload, clean_photos
from bot.core.text.posts import MOST_OPTIONS, Field, Form, Post, slot_link
from bot.games.campaign import buttons, command_options
from bot.games.campaign.adapter import CAMPAIGN, CampaignSnapshot
from bot.games.campaign.messages import report_forms, slots
from bot.games.campaign.messages.formatter import CampaignView, formatter_for, position_of
from bot.games.campaign.messages.tabletop_game_buttons import story_button
from bot.games.campaign.messages.tabletop_game_post import LONGEST_STORY, pairing_line
from bot.games.campaign.participants import require_player
from rules.campaign import commands as c
from rules.campaign import game_reports, pairings
from rules.campaign.tabletop import Pairing, Story
from rules.protocol import ANYONE, Refusal


async def choose_game(request: Request, _: buttons.ChooseReport) -> Post:
    """The user's games that have no report, and the way to report one that had no challenge."""
    view = (await request.snapshot(CAMPAIGN)).view()
    say = formatter_for(view)
    require_player(view, request.user)
    if not view.state.battles:
        raise Refusal("no-battles")
    live = say.position.live_pairings()
    own = [pairing for pairing in live if request.user in pairing.players and pairing.status in ("agreed", "drafted")]
    lines, offered = [say("report-which", count=len(own))], []
    for pairing in own[: MOST_OPTIONS - 1]:
        lines.append(pairing_line(say, pairing))
        offered.append(
            buttons.BeginReport(pairing.number).button(say("button-game", pairing=pairing.number), "primary")
        )
    offered.append(buttons.BeginUnarranged().button(say("button-unarranged")))
    return Post("\n".join(lines), buttons=tuple(offered))


async def offer_winners(request: Request, button: buttons.BeginReport) -> Post:
    """The first step of a report: a button for each outcome."""
    view = (await request.snapshot(CAMPAIGN)).view()
    _require_reporter(view, request.user, button.pairing)
    return report_forms.winner_buttons(view, "report-how", lambda winner: buttons.LossesForm(button.pairing, winner))


async def losses_form(request: Request, button: buttons.LossesForm) -> Form:
    """The second step of a report: the form for losses and photos."""
    view = (await request.snapshot(CAMPAIGN)).view()
    pairing = _require_reporter(view, request.user, button.pairing)
    catalogue = request.catalogue
    hint = catalogue("field-photos.hint", again=pairing.game is not None)
    fields = (*report_forms.loss_fields(view, pairing.game), Field("photos", catalogue("field-photos"), hint, "photos"))
    return buttons.SendReport(button.pairing, button.winner).form(catalogue("form-report"), fields)


async def report(
    request: Request, sent: buttons.SendReport, filled: Mapping[str, str], uploads: Sequence[Upload]
) -> Post:
    """File a report. Without enough photos it stays a draft."""
    view = (await request.snapshot(CAMPAIGN)).view()
    _require_reporter(view, request.user, sent.pairing)
    losses = report_forms.read_losses(position_of(view), filled)
    photos = await clean_photos(request.services, view.game_id, uploads)
    command = c.Report(request.user, sent.pairing, command_options.winning_side(sent.winner), losses, tuple(photos))
    async with request.transaction(CAMPAIGN) as game:
        game.add_photos(photos)
        game.play(request.act, ANYONE, command)
    return report_taken(game.reply_view(), sent.pairing)


def report_taken(view: CampaignView, number: int) -> Post:
    """What happens next to a report, with the button that adds its story."""
    say = formatter_for(view)
    pairing = pairings.live_pairing(say.position, number)
    link = slot_link(say("button-game", pairing=number), slots.game(number))
    return Post(say("report-taken", filed=pairing.status == "filed", game=link), buttons=(story_button(say, pairing),))


async def story_form(request: Request, button: buttons.StoryForm) -> Form:
    """The form for the mission's score and a few lines of story."""
    view = (await request.snapshot(CAMPAIGN)).view()
    position, catalogue = position_of(view), request.catalogue
    pairing = game_reports.reported_pairing(position, button.pairing)
    game_reports.require_may_tell(position, require_player(view, request.user), pairing)
    story = pairing.story or Story(request.user, "")
    fields = []
    for key, side in view.setup.sides.items():
        earlier = str(story.mission_score[key]) if story.mission_score else ""
        fields.append(Field(f"{key}_score", catalogue("field-score", name=side.name), value=earlier, required=False))
    text = Field("story", catalogue("field-story"), catalogue("field-story.hint"), "text", LONGEST_STORY, story.text)
    return buttons.SendStory(button.pairing).form(catalogue("button-story"), [*fields, replace(text, required=False)])


async def tell_story(request: Request, sent: buttons.SendStory, filled: Mapping[str, str]) -> list[Post]:
    """Add the mission's score and a story to a report. The score is given for both sides, or for neither."""
    text = filled.get("story", "").strip()
    require_length(LONGEST_STORY, text)

    def command(game: CampaignSnapshot) -> c.TellStory:
        typed = {side: filled.get(f"{side}_score", "").strip() for side in game.setup.sides}
        if not any(typed.values()):
            return c.TellStory(request.user, sent.pairing, text)
        if not all(typed.values()):
            raise Refusal("half-a-score")
        score = {side: command_options.number(points) for side, points in typed.items()}
        return c.TellStory(request.user, sent.pairing, text, score)

    return await request.play(CAMPAIGN, ANYONE, command)


async def agree(request: Request, button: buttons.Agree) -> list[Post]:
    """Confirm the opponent's report."""
    return await request.play(CAMPAIGN, ANYONE, lambda _: c.Answer(request.user, button.pairing, button.filing, None))


async def dispute_form(request: Request, button: buttons.DisputeForm) -> Form:
    """The form for what is wrong with the opponent's report."""
    view = (await request.snapshot(CAMPAIGN)).view()
    position = position_of(view)
    player = require_player(view, request.user)
    game_reports.require_answerable(position, player, pairings.live_pairing(position, button.pairing), button.filing)
    fields = [report_forms.reason_field(request.catalogue)]
    return buttons.SendDispute(button.pairing, button.filing).form(request.catalogue("form-dispute"), fields)


async def dispute(request: Request, sent: buttons.SendDispute, reason: str) -> list[Post]:
    """Dispute the opponent's report."""
    if not reason.strip():
        raise Refusal("needs-reason")
    return await request.play(CAMPAIGN, ANYONE, lambda _: c.Answer(request.user, sent.pairing, sent.filing, reason))


def _require_reporter(view: CampaignView, user: int, number: int) -> Pairing:
    """This is checked at every step, so that nobody fills in a form only to be refused."""
    position = position_of(view)
    player = require_player(view, user)
    pairing = pairings.live_pairing(position, number)
    game_reports.require_reportable(position, player, pairing)
    return pairing
