"""A GM's decisions on reports, and how any decision is played."""

import asyncio
from collections.abc import Callable, Mapping
from dataclasses import replace

from bot.core.actions.request import Request
from bot.core.text.posts import Form, Post
from bot.games.campaign import buttons, command_options
from bot.games.campaign.adapter import CAMPAIGN, CampaignTransaction
from bot.games.campaign.messages import report_forms
from bot.games.campaign.messages.formatter import CampaignView, position_of
from bot.games.campaign.participants import official
from rules.campaign import commands as c
from rules.campaign import game_reports
from rules.campaign.gm_decision_types import Decision, Judge, JudgeNoShow
from rules.campaign.position import Position
from rules.campaign.tabletop import Pairing
from rules.protocol import GM, Refusal


async def decide(request: Request, make_decision: Callable[[Position], Decision]) -> Post:
    """Play a GM's decision about the current phase."""
    async with request.transaction(CAMPAIGN, seat=GM) as game:
        game.require_in_time(request.act, GM)
        # Closing a battle can make its tokens flee, and each flight searches the board.
        return await asyncio.to_thread(play_decision, request, game, make_decision(position_of(game.view())))


def play_decision(request: Request, game: CampaignTransaction, decision: Decision) -> Post:
    """Play a decision in the GM's own name. The answer says whether it is done, or waits for a countersignature."""
    before = game.view()
    game.play(request.act, GM, c.Decide(decision, official(before, request.act), request.act.text))
    waits = game.view().state.motions_begun != before.state.motions_begun
    return Post(request.catalogue("motion-raised")) if waits else request.done()


async def approve(request: Request, button: buttons.Approve) -> Post:
    """Approve a report."""
    return await decide(
        request, lambda position: Judge(_report(position, button.pairing, button.filing).number, "approve")
    )


async def judge_no_show(request: Request, button: buttons.JudgeNoShow) -> Post:
    """Uphold or dismiss a claim of a no-show."""
    return await decide(request, lambda _: JudgeNoShow(button.pairing, upheld=button.verdict == "uphold"))


async def rejection_form(request: Request, button: buttons.RejectionForm) -> Form:
    """The form for why a report is rejected."""
    await _view_for_gm(request, button.pairing, button.filing)
    fields = [report_forms.reason_field(request.catalogue)]
    return buttons.SendRejection(button.pairing, button.filing).form(request.catalogue("form-reject"), fields)


async def reject(request: Request, sent: buttons.SendRejection, reason: str) -> Post:
    """Reject a report."""
    request.give_reason(reason)
    return await decide(request, lambda position: Judge(_report(position, sent.pairing, sent.filing).number, "reject"))


async def offer_corrections(request: Request, button: buttons.BeginCorrection) -> Post:
    """The first step of a correction: a button for each outcome."""
    view = await _view_for_gm(request, button.pairing, button.filing)
    return report_forms.winner_buttons(
        view, "correct-how", lambda winner: buttons.CorrectionForm(button.pairing, button.filing, winner)
    )


async def correction_form(request: Request, button: buttons.CorrectionForm) -> Form:
    """The second step of a correction: the form for the right losses and the reason."""
    view = await _view_for_gm(request, button.pairing, button.filing)
    reported = _report(position_of(view), button.pairing, button.filing).game
    fields = (*report_forms.loss_fields(view, reported), report_forms.reason_field(request.catalogue))
    sent = buttons.SendCorrection(button.pairing, button.filing, button.winner)
    return sent.form(request.catalogue("form-correct"), fields)


async def correct(request: Request, sent: buttons.SendCorrection, filled: Mapping[str, str]) -> Post:
    """Approve a report with another result, or correct an approved one while its battle is open."""
    request.give_reason(filled.get("reason", ""))

    def correction(position: Position) -> Judge:
        pairing = _report(position, sent.pairing, sent.filing)
        assert pairing.game
        losses = report_forms.read_losses(position, filled)
        return Judge(
            pairing.number,
            "correct",
            replace(pairing.game, winner=command_options.winning_side(sent.winner), losses=losses),
        )

    return await decide(request, correction)


async def _view_for_gm(request: Request, number: int, filing: int) -> CampaignView:
    view = (await request.snapshot(CAMPAIGN, seat=GM)).view()
    _report(position_of(view), number, filing)
    return view


def _report(position: Position, number: int, filing: int) -> Pairing:
    """The pairing, if its report is still the one that the button was offered for."""
    pairing = game_reports.reported_pairing(position, number)
    if pairing.filings != filing:
        raise Refusal("report-changed", pairing=number)
    return pairing
