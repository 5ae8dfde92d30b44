"""Answers to a GM: a second signature or an objection, and consent to a shorter phase."""

import asyncio
from dataclasses import replace
from datetime import timedelta

from bot.core.actions.gm import EXTENSION_HOURS, roll_back_as
from bot.core.actions.naming_gms import change_gm_as
from bot.core.actions.request import Request
from bot.core.actions.roles import RoleChange
from bot.core.engine import apply_deadlines
from bot.core.text.escaping import escape
from bot.core.text.posts import Post, timestamp
from bot.games.campaign import buttons
from bot.games.campaign.actions import edits, gm, staffs
from bot.games.campaign.adapter import CAMPAIGN, CampaignTransaction
from bot.games.campaign.messages.formatter import position_of
from bot.games.campaign.participants import enemy_armies, official, proposal
from db.records import SeatHolder
from rules.campaign import commands as c
from rules.campaign import countersignatures, shortening
from rules.campaign.gm_decision_types import ChangeGm, ChangeSetting, ChangeStaff, CutShort, Extend, Motion, RollBack
from rules.protocol import ANYONE, GM, Refusal

_LEAST_TIME_LEFT = timedelta(hours=1)


async def sign(request: Request, button: buttons.Sign | buttons.Object) -> tuple[Post, list[RoleChange]]:
    """Countersign a GM's decision, or object to it. A signed one may change roles."""
    agrees = isinstance(button, buttons.Sign)
    async with request.transaction(CAMPAIGN) as game:
        seats = game.seats(request.user)
        if not seats:
            raise Refusal("cannot-sign")
        view = game.view()
        signer = official(view, request.act)
        motion = countersignatures.live_motion(position_of(view), button.motion)
        if GM in seats and not agrees and GM not in game.seats(motion.by.id):
            # Any GM may withdraw the decision of one who has stepped down, as its author could have.
            signer = replace(motion.by, name=signer.name)
        seat = GM if GM in seats else seats[0]
        await asyncio.to_thread(game.play, request.act, seat, c.Sign(button.motion, signer, agrees))
        roles = await _carry_out(request, game, motion) if agrees else []
    return request.done(), roles


async def _carry_out(request: Request, game: CampaignTransaction, motion: Motion) -> list[RoleChange]:
    """Do in its author's name whatever part of a signed decision lies outside the rules."""
    author = motion.by
    act = replace(request.act, source=f"{request.act.source}:signed", user=author.id, name=author.name)
    act = replace(act, text=motion.reason)
    match motion.decision:
        case RollBack(entry):
            await roll_back_as(request, game.of_kind(None), act, entry)
        case Extend(_, hours):
            apply_deadlines.extend(game.of_kind(None), act, hours)
        case ChangeGm(user, name, remove):
            change_gm_as(game.of_kind(None), act, SeatHolder(GM, "gm", user, name), remove=remove)
        case ChangeSetting(target, field, typed):
            edits.change_setting(game, act, target, field, typed)
        case ChangeStaff():
            return staffs.replace_staff(game, act, motion.decision)
        case c.Admit() | c.Expel():
            return gm.roles_after(game, motion.decision)
    return []


async def shorten(request: Request, hours: int, reason: str) -> Post:
    """Propose to end the phase that many hours sooner. The GM's own consent is taken as given."""
    EXTENSION_HOURS.require(hours)
    request.give_reason(reason)
    async with request.transaction(CAMPAIGN, seat=GM) as game:
        view = game.view()
        if game.paused:
            raise Refusal("shorten-paused")
        if not view.due:
            raise Refusal("no-deadline")
        time_to_spare = min(view.due.values()) - game.now - _LEAST_TIME_LEFT
        if timedelta(hours=hours) > time_to_spare:
            raise Refusal("shorten-too-much", most=max(0, time_to_spare // timedelta(hours=1)))
        position = position_of(view)
        asked = shortening.awaited_armies(position)
        if proposal(view, request.act, CutShort(view.state.phase_id)):
            # A GM who could not end this phase alone may not shorten it alone either.
            asked += enemy_armies(view, request.act)
        staffed = [army for army in dict.fromkeys(asked) if view.users(army)]
        armies = tuple(army for army in staffed if request.user not in view.users(army))
        players = tuple(user for user in shortening.awaited_players(position) if user != request.user)
        game.play(request.act, GM, c.Shorten(hours, request.act.name, reason, armies, players))
        if game.view().state.shortening:
            return Post(request.catalogue("shortening-asked"))
        _shorten(request, game, hours, request.act.name, reason)
    return request.done()


async def consent(request: Request, button: buttons.Consent) -> Post:
    """Agree to a shorter phase, or refuse. The last consent moves the deadline."""
    agrees = button.answer == "yes"
    async with request.transaction(CAMPAIGN) as game:
        asked = game.view().state.shortening
        seat = game.playing_seat(request.user) or ANYONE
        game.play(request.act, seat, c.Consent(button.shortening, request.user, request.act.name, agrees))
        if asked and agrees and game.view().state.shortening is None:
            _shorten(request, game, asked.hours, asked.by, asked.reason)
    return request.done()


def _shorten(request: Request, game: CampaignTransaction, hours: int, by: str, reason: str) -> None:
    ends = min(game.view().due.values()) - timedelta(hours=hours)
    apply_deadlines.shorten(game.of_kind(None), ends)
    act = replace(request.act, source=f"{request.act.source}:shortened", text=reason)
    game.notice(act, game.catalogue("shortened", name=escape(by), until=timestamp(ends)))
