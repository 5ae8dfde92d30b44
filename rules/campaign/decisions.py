"""The GM's decisions about battles, and the countersignature that a GM who plays needs for some of them."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.campaign import battles, players
from rules.campaign.commands import Overdue
from rules.campaign.events import MotionChanged, MotionStep, SignupClosed
from rules.campaign.position import Draft, Position
from rules.campaign.records import PENDING, Decision, EnterGame, Judge, Motion, Official, Walkover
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
    pairing = players.live_pairing(draft, decision.pairing)
    if pairing.status not in PENDING or pairing.game is None:
        raise Refusal("no-report", pairing=pairing.number)
    draft.change(motions=tuple(m for m in draft.state.motions if not _about(m, pairing.number)))
    if decision.verdict == "reject":
        players.change(draft, pairing, "rejected", "", status="agreed", game=None, reporter=None, objection="")
        return
    if pairing.status == "filed":
        raise Refusal("opponent-first", pairing=pairing.number, hours=draft.scenario.calendar.answer_hours)
    game = decision.game or pairing.game
    players.change(draft, pairing, "corrected" if decision.game else "approved", "", status="approved", game=game)
    battles.enter_game(draft, pairing.battle, game)


def _about(motion: Motion, pairing: int) -> bool:
    return isinstance(motion.decision, Judge) and motion.decision.pairing == pairing


def decide(draft: Draft, decision: Decision, by: Official) -> None:
    """A GM who belongs to a side needs a second signature on a disputed report, a result of their own, a walkover."""
    if isinstance(decision, Judge):
        pairing = players.live_pairing(draft, decision.pairing)
        battle, contested = pairing.battle, pairing.status == "disputed" or decision.verdict == "correct"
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


def _motion(position: Position, number: int) -> Motion:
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
    motion, army = _motion(draft, number), draft.scenario.armies.get(seat)
    own = seat == GM and user == motion.by.id
    if not (seat == GM or (army and army.side != motion.by.side)):
        raise Refusal("cannot-sign")
    if own and agree and not motion.overdue:
        raise Refusal("overrule-later", hours=draft.scenario.calendar.answer_hours)
    if agree:
        _change(draft, motion, "overruled" if own else "signed", name)
        carry_out(draft, motion.decision)
    elif own:
        _change(draft, motion, "withdrawn", name)
    else:
        _change(draft, motion, "objected", name, objected=True)


def overdue(draft: Draft, command: Overdue) -> None:
    if command.what == "signup":
        draft.change(signup_closed=True)
        draft.tell(SignupClosed())
    elif command.what == "report":
        players.change(draft, players.live_pairing(draft, command.number), "silent", "", status="silent")
    else:
        _change(draft, _motion(draft, command.number), "overdue", "", overdue=True)
