"""Перегруппировка: a house rule that makes an attack cost its victim a turn, whichever side moves first.

Battles close after the second turn. A token that the first mover attacks therefore spends its turn in battle, while one
that the second mover attacks would lose nothing. Under this rule it sits out its next turn too.
"""

from dataclasses import replace

from rules.campaign.events import Regrouping
from rules.campaign.position import Draft, Position


def applies_to(position: Position, name: str) -> bool:
    """Whether the rule is in force, and the token is one of the first mover's that is not routed."""
    token = position[name]
    is_first_movers = position.side(name) == position.state.first
    return position.scenario.switches.regroup and is_first_movers and not token.routed and not token.destroyed


def regroups(position: Position, name: str) -> bool:
    """Whether the token sits out its side's present turn, or is due to sit out the next one."""
    if name in position.state.unengaged:
        was_attacked = position.battle_of(name) is not None
    else:
        was_attacked = position[name].regroups_in == coming_turn(position)
    return was_attacked and position.state.phase != "over" and applies_to(position, name)


def coming_turn(position: Position) -> int:
    """The stage of the first mover's present turn, or else of its next one."""
    state = position.state
    return state.stage if state.turn == state.first else state.stage + 1


def note_unengaged(draft: Draft) -> None:
    """As the second turn begins, note the first mover's tokens that are not in a battle."""
    if draft.scenario.switches.regroup:
        free = tuple(name for name in draft.living(draft.state.first) if not draft.battle_of(name))
        draft.state = replace(draft.state, unengaged=free)


def mark_engaged(draft: Draft) -> None:
    """As the second turn ends, those of them that are now in a battle lose their next turn."""
    for name in draft.state.unengaged:
        if draft.battle_of(name):
            draft.set_token(replace(draft[name], regroups_in=draft.state.stage + 1))
    draft.state = replace(draft.state, unengaged=())


def begin_turn(draft: Draft) -> None:
    """As the first turn begins, name the tokens that sit it out. A routed token tries to rally instead."""
    for name in draft.living(draft.state.first):
        if draft[name].routed:
            draft.set_token(replace(draft[name], regroups_in=0))
    idle = tuple(name for name in draft.living(draft.state.first) if regroups(draft, name))
    if idle:
        draft.tell(Regrouping(idle))
