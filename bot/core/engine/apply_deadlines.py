"""Applies `deadline_policy.py` to a game: expiry, reminders, delays, and the GM's powers over the clocks."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from bot.core.engine import deadline_policy as policy
from bot.core.engine.act import Act
from bot.core.engine.deadline_policy import OpenPrompt
from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.questions import awaits_confirmation
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.transaction import GameTransaction
from bot.core.text.escaping import escape
from bot.core.text.posts import Post, mentions, timestamp
from rules.protocol import GM, Refusal, Seat


def next_deadline(game: GameSnapshot) -> datetime | None:
    """When the next clock runs out, if any is running."""
    return min((deadline.ends for _, deadline in _running(game)), default=None)


def next_reminder(game: GameSnapshot) -> datetime | None:
    """When the next reminder is due, if any is."""
    return min((deadline.remind for _, deadline in _running(game) if deadline.remind), default=None)


def any_overdue(game: GameSnapshot, at: datetime) -> bool:
    """Whether some prompt's time is up at that moment."""
    return bool(_overdue(game, at))


def expire(game: GameTransaction, until: datetime) -> None:
    """Play the default of each prompt whose time is up, earliest first. An unconfirmed order first earns a grace."""
    while overdue := _overdue(game, until):
        first = min(overdue, key=lambda each: each.deadline.ends)
        prompt = first.prompt
        seats = (prompt.seat, *prompt.partners)
        if policy.can_earn_grace(first) and any(awaits_confirmation(game, seat) for seat in seats):
            _give_grace(game, first)
        else:
            game.play(policy.expiry_act(first), prompt.seat, prompt.default)


def _give_grace(game: GameTransaction, overdue: OpenPrompt) -> None:
    prompt, deadline = overdue
    ends = policy.grace(prompt.clock, deadline.due)
    game.replace_deadline(deadline._replace(grace=ends, remind=None))
    game.post([_deadline_post(game, "grace", [prompt.seat], ends)])


def remind(game: GameTransaction) -> None:
    """Post the reminders that are due."""
    for prompt, deadline in _running(game):
        if deadline.remind is None or deadline.remind > game.now:
            continue
        game.replace_deadline(deadline._replace(remind=None))
        post = _deadline_post(game, "reminder", [prompt.seat], deadline.ends)
        if not post.pings:
            continue
        lines = [post.text, game.adapter.presenter.reminder(game.view(), prompt.seat)]
        if awaits_confirmation(game, prompt.seat):
            lines.append(game.catalogue("reminder-unconfirmed"))
        game.post([replace(post, text="\n".join(filter(None, lines)))])


def postpone_after_downtime(game: GameTransaction) -> None:
    """Move the deadlines that fell while the bot was down, and the near ones whose reminder it missed."""
    _postpone(game, _overdue(game, game.now), "postponed")
    _postpone(game, policy.unwarned(_near(game)), "postponed-late")


def postpone_after_late_post(game: GameTransaction, waited: timedelta, seat: Seat | None) -> None:
    """Move the near deadlines that a late post has cut short. `seat` is the one whose order it answered, if any."""
    _postpone(game, policy.cut_short(_near(game), waited, seat), "postponed-late")


def postpone_near(game: GameTransaction) -> None:
    """Move every near deadline, because players had no channel to post in."""
    _postpone(game, _near(game), "postponed-late")


def _postpone(game: GameTransaction, prompts: Sequence[OpenPrompt], message: str) -> None:
    prompts = [each for each in prompts if not each.prompt.clock.ahead_of]
    if not prompts:
        return
    for each in prompts:
        _move(game, each, policy.postponed(each.prompt.clock, game.now))
    seats = [each.prompt.seat for each in prompts]
    game.post([_deadline_post(game, message, seats, policy.postponed(prompts[0].prompt.clock, game.now))])


def end_phase(game: GameTransaction, act: Act) -> None:
    """End the phase now, with the game's own command for that, or else as its deadline would."""
    if command := game.adapter.hooks.end_phase_command():
        game.play(act, GM, command)
        return
    prompts = game.open_prompts()
    if not prompts:
        raise Refusal("no-deadline")
    game.notice(act, game.catalogue("cut-short", name=escape(act.name)))
    for prompt, deadline in prompts:
        still_open = any(each.deadline == deadline for each in game.open_prompts())
        if still_open:
            game.play(Act(f"cut:{deadline.handle}", game.now), prompt.seat, prompt.default)


def extend(game: GameTransaction, act: Act, hours: int) -> None:
    """Lengthen the phase, and reopen whatever had already closed within it."""
    if not game.open_prompts():
        raise Refusal("no-deadline")
    by = timedelta(hours=hours)
    for each in game.open_prompts(minor=True):
        if policy.follows_extension(each.prompt):
            _move(game, each, policy.extended(each.prompt.clock, each.deadline.due, by))
    end = min(deadline.due for prompt, deadline in game.open_prompts() if not prompt.stopped)
    until = "none" if game.paused else timestamp(end)
    game.notice(act, game.catalogue("extended", name=escape(act.name), hours=hours, until=until))

    if reopen := game.adapter.hooks.after_extension(game.view().state):
        before = [deadline for _, deadline in game.open_prompts(minor=True)]
        game.play(replace(act, source=f"{act.source}:reopen", text=""), GM, reopen)
        for each in game.open_prompts(minor=True):
            if each.deadline not in before:
                # What was reopened stays open for as long as the phase was lengthened.
                _move(game, each, policy.extended(each.prompt.clock, act.at, by))


def shorten(game: GameTransaction, ends: datetime) -> None:
    """Bring forward whatever in the phase would have ended later than that."""
    for each in game.open_prompts(minor=True):
        if policy.follows_extension(each.prompt) and each.deadline.due > ends:
            _move(game, each, ends)


def pause(game: GameTransaction, act: Act) -> None:
    """Stop every clock. Whoever wants to may go on playing."""
    if game.paused:
        raise Refusal("paused-already")
    if game.over:
        raise Refusal("no-deadline")
    game.set_paused(act.at)
    pings = game.adapter.hooks.told_of_pause(game.view(), act)
    game.notice(act, game.catalogue("paused", name=escape(act.name)), pings=pings)


def resume(game: GameTransaction, act: Act) -> None:
    """Start the clocks again, each with the time that it had left."""
    paused = game.paused
    if paused is None:
        raise Refusal("not-paused")
    game.set_paused(None)
    for each in _running(game):
        _move(game, each, policy.resumed(each.prompt.clock, each.deadline, paused, max(game.now, act.at)))
    game.notice(act, game.catalogue("resumed", name=escape(act.name)))
    if reminder := awaited_reminder(game):
        game.post([reminder])


def awaited_reminder(game: GameSnapshot[Setup, State, Command, Event]) -> Post | None:
    """A post that tells whoever is awaited of their deadline. There is none while paused, or for the computer."""
    view = game.view()
    if view.paused or not view.users(*view.due):
        return None
    return _deadline_post(game, "reminder", list(view.due), min(view.due.values()))


def _deadline_post(
    game: GameSnapshot[Setup, State, Command, Event], message: str, seats: Sequence[Seat], until: datetime
) -> Post:
    users = game.view().users(*seats)
    return Post(game.catalogue(message, who=mentions(users), until=timestamp(until)), pings=users)


def _running(game: GameSnapshot) -> list[OpenPrompt]:
    if game.paused:
        return []
    return [each for each in game.open_prompts(minor=True) if not each.prompt.stopped]


def _overdue(game: GameSnapshot, at: datetime) -> list[OpenPrompt]:
    return [each for each in _running(game) if each.deadline.ends <= at]


def _near(game: GameSnapshot) -> list[OpenPrompt]:
    return [each for each in _running(game) if policy.is_near(each, game.now)]


def _move(game: GameTransaction, running: OpenPrompt, due: datetime) -> None:
    game.replace_deadline(policy.moved(running.prompt, running.deadline, due, game.now))
