"""The GM's decisions about battles, and the countersignature that a GM who plays needs for some of them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.campaign import battles, players
from rules.campaign.commands import Overdue
from rules.campaign.events import MotionChanged, MotionStep, SignupClosed
from rules.campaign.position import Draft, Position
from rules.campaign.records import PENDING, Decision, EnterGame, Judge, Motion, Official, Pairing, Walkover
from rules.dice import Unforeseen
from rules.protocol import GM, Refusal, Seat


def carry_out(draft: Draft, decision: Decision) -> None:
    if isinstance(decision, EnterGame):
        battles.enter_game(draft, decision.battle, decision.game)
    elif isinstance(decision, Walkover):
        battles.walkover(draft, decision.battle, decision.winner)
    else:
        _judge(draft, decision)


def _judge(draft: Draft, decision: Judge) -> None:
    """A game that was allowed when it was agreed counts, even if a token has since become too weak for it."""
    pairing = players.live_pairing(draft, decision.pairing)
    if pairing.status not in PENDING or pairing.game is None:
        raise Refusal("no-report", pairing=pairing.number)
    players.drop_motions(draft, pairing)
    if decision.verdict == "reject":
        players.change(draft, pairing, "rejected", "", status="agreed", game=None, reporter=None, photos=())
        return
    if pairing.status == "filed":
        raise Refusal("opponent-first", pairing=pairing.number, hours=draft.scenario.calendar.answer_hours)
    game = decision.game or pairing.game
    battles.require_within_size(game)
    players.change(draft, pairing, "corrected" if decision.game else "approved", "", status="approved", game=game)
    battles.add_game(draft, draft.battle(pairing.battle), game)


def _undisputed(position: Position, pairing: Pairing, by: Official) -> bool:
    """Silence is no consent after an objection, to the GM's own game, or from a player who was expelled."""
    if pairing.status != "silent":
        return pairing.status != "disputed"
    expelled = any(position.state.players[player].expelled for player in pairing.players)
    return not (pairing.objection or expelled or by.id in pairing.players)


def decide(draft: Draft, decision: Decision, by: Official) -> None:
    """A GM who belongs to a side needs a second signature for all but approving a report that nobody disputes."""
    if isinstance(decision, Judge):
        pairing = players.live_pairing(draft, decision.pairing)
        battle, contested = pairing.battle, decision.verdict != "approve" or not _undisputed(draft, pairing, by)
    else:
        battle, contested = decision.battle, True
    if by.side is None or not contested:
        carry_out(draft, decision)
        return
    with suppress(Unforeseen):
        carry_out(draft.draft(), decision)  # so that nobody is asked to sign what cannot be done
    if any(motion.decision == decision for motion in draft.live_motions()):
        raise Refusal("moved-twice")
    motion = Motion(draft.state.motions_begun + 1, battle, decision, by)
    draft.change(motions=(*draft.live_motions(), motion), motions_begun=motion.number)
    draft.tell(MotionChanged(motion, "raised", by.name))


def live_motion(position: Position, number: int) -> Motion:
    for motion in position.live_motions():
        if motion.number == number:
            return motion
    raise Refusal("motion-closed")


def _change(draft: Draft, motion: Motion, step: MotionStep, name: str, **changes: Any) -> None:
    """With no changes the motion is closed."""
    changed = replace(motion, **changes)
    others = tuple(other for other in draft.state.motions if other.number != motion.number)
    draft.change(motions=(*others, changed) if changes else others)
    draft.tell(MotionChanged(changed, step, name))


def sign(draft: Draft, seat: Seat, number: int, user: int, name: str, *, agree: bool) -> None:
    """Another GM or the opposing staff signs or objects. Its author withdraws it or, after the wait, overrules."""
    motion, army = live_motion(draft, number), draft.scenario.armies.get(seat)
    own = user == motion.by.id
    if not (seat == GM or (army and army.side != motion.by.side and not own)):
        raise Refusal("cannot-sign")
    if own and agree and not motion.overdue:
        raise Refusal("overrule-later", hours=draft.scenario.calendar.answer_hours)
    if agree:
        _change(draft, motion, "overruled" if own else "signed", name)
        carry_out(draft, motion.decision)
    elif own:
        _change(draft, motion, "withdrawn", name)
    elif motion.objected:
        raise Refusal("objected-already")
    else:
        _change(draft, motion, "objected", name, objected=True)


def overdue(draft: Draft, command: Overdue) -> None:
    if command.what == "signup":
        draft.change(signup_closed=True)
        draft.tell(SignupClosed())
    elif command.what == "report":
        players.change(draft, players.live_pairing(draft, command.number), "silent", "", status="silent")
    else:
        _change(draft, live_motion(draft, command.number), "overdue", "", overdue=True)
