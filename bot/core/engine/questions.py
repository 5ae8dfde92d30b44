"""Orders that wait for a press: a question, a dry run's Issue button, and the order that a refusal suggests."""

import json
from contextlib import suppress
from dataclasses import replace
from typing import cast

from bot.core.engine.act import Act
from bot.core.engine.dry_runs import DryRun, dry_run, preview_post, refusal_post, view_for
from bot.core.engine.game_types import OpaqueCommand
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.transaction import GameTransaction
from bot.core.engine.views import GameView
from bot.core.stored_formats import load_strings
from bot.core.text import buttons
from bot.core.text.posts import QUESTION_SLOT, Button, Post
from db.records import REFUSED, Question
from rules.protocol import Doubt, Reading, Refusal, Seat

MOST_QUESTIONS = 50
"""How many questions, and how many refusals, are kept for one seat. Beyond that, the oldest expires."""


def ask(
    game: GameTransaction,
    act: Act,
    seat: Seat,
    reading: Reading[OpaqueCommand],
    *,
    private: bool,
    question_id: str | None = None,
) -> Post:
    """Store a question, and return the post that shows its readings, each with a button."""
    view = view_for(game, seat, private=private)
    question_id = question_id or act.source
    runs = _store(game, view, act, seat, reading, question_id, private=private)
    if private:
        post = preview_post(game, view, reading, runs, view.catalogue("dry-run-private"))
        return replace(post, buttons=_confirm_buttons(view, question_id, len(runs), "button-issue"))
    post = preview_post(game, view, reading, runs, view.catalogue("question"))
    confirm_buttons = _confirm_buttons(view, question_id, len(runs), "button-confirm")
    dismiss_button = buttons.Dismiss(question_id).button(view.catalogue("button-dismiss"))
    return replace(post, buttons=(*confirm_buttons, dismiss_button), slot=QUESTION_SLOT + question_id)


def offer_to_issue(game: GameTransaction, act: Act, seat: Seat, reading: Reading[OpaqueCommand]) -> Post:
    """A dry run for a planning channel, with a button that issues it. Others read it, so it shows the public view."""
    view = game.view()
    runs = _store(game, view, act, seat, reading, act.source, private=True)
    post = preview_post(game, view, reading, runs, view.catalogue("dry-run"))
    return replace(post, buttons=_confirm_buttons(view, act.source, len(runs), "button-issue"))


def refuse(game: GameTransaction, act: Act, seat: Seat, refusal: Refusal) -> Post:
    """Remember a refused order, and return the refusal's post. The order that it suggests has a button."""
    view = game.view()
    question_id = REFUSED + act.source
    suggested = () if refusal.advice is None else (cast(OpaqueCommand, refusal.advice),)
    post = refusal_post(game, view, refusal, "refused")
    try:
        _store(game, view, act, seat, Reading(suggested), question_id, private=False)
    except Refusal:
        return post  # Each of its orders is legal, but together they are not.
    if not suggested:
        return post
    offered = _confirm_buttons(view, question_id, 1, "button-take-advice")
    return replace(post, buttons=offered, slot=QUESTION_SLOT + question_id)


def refuse_dry_run(game: GameTransaction, view: GameView, act: Act, seat: Seat, refusal: Refusal) -> Post:
    """A dry run's refusal. The order that it suggests has a button that issues it."""
    post = refusal_post(game, view, refusal, "dry-run-refused")
    if refusal.advice is None:
        return post
    try:
        suggested = Reading((cast(OpaqueCommand, refusal.advice),))
        _store(game, view, replace(act, text=""), seat, suggested, act.source, private=True)
    except Refusal:
        return post
    return replace(post, buttons=_confirm_buttons(view, act.source, 1, "button-take-advice"))


def _store(
    game: GameTransaction,
    view: GameView,
    act: Act,
    seat: Seat,
    reading: Reading[OpaqueCommand],
    question_id: str,
    *,
    private: bool,
) -> list[DryRun]:
    """Keep the readings with a digest of what each would do, and return their dry runs.

    An order's text goes into the public log. A private text is kept only if it can hold nothing but that order.
    """
    keeps_text = not private or not (reading.doubts or "~~" in act.text)
    runs = [dry_run(game, view, seat, command) for command in reading.commands]
    question = Question(
        id=question_id,
        source=act.source,
        seat=seat,
        text=act.text if keeps_text else "",
        private=private,
        format=game.adapter.storage.format,
        commands=game.adapter.storage.commands.dump(reading.commands),
        foresights=json.dumps([_events_digest(game, run) for run in runs]),
        prompts=json.dumps([prompt.id for prompt, _ in game.open_prompts()]),
    )
    game.add_question(question)
    own = [other for other in game.questions if (other.seat, other.is_refusal) == (seat, question.is_refusal)]
    for oldest in own[:-MOST_QUESTIONS]:
        game.remove_question(oldest)
    return runs


def _confirm_buttons(view: GameView, question_id: str, count: int, label: str) -> tuple[Button, ...]:
    return tuple(
        buttons.Confirm(question_id, choice).button(view.catalogue(label, number=choice + 1, count=count), "success")
        for choice in range(count)
    )


def left_undone(game: GameSnapshot, seat: Seat, command: OpaqueCommand) -> dict[Question, Doubt | None]:
    """Each refused order of the seat, with the game's doubt if even this command does not make it good."""
    refused = [question for question in game.questions if question.seat == seat and question.is_refusal]
    return {each: game.adapter.hooks.left_undone(game.view(), seat, each.text, command) for each in refused}


def play_order(game: GameTransaction, act: Act, seat: Seat, command: OpaqueCommand) -> list[Post]:
    """Play an order, and forget the refused ones that it makes good. Return what only its author may know."""
    made_good = [question for question, doubt in left_undone(game, seat, command).items() if doubt is None]
    posts = game.play(act, seat, command)
    for question in made_good:
        if question in game.questions:
            game.remove_question(question)
    return posts


def confirm(game: GameTransaction, act: Act, question_id: str, choice: int) -> list[Post]:
    """Play the chosen reading, and return the private answer. If it would no longer do what was shown, ask again."""
    question = _require_open(game, act, question_id)
    seat = question.seat
    command = game.adapter.storage.commands_of(question)[choice]
    if question.private:
        game.require_in_time(act, seat)
    run = dry_run(game, view_for(game, seat, private=question.private), seat, command)
    is_as_shown = _events_digest(game, run) == load_strings(question.foresights)[choice]
    game.remove_question(question, "confirmed" if is_as_shown else "changed")
    order = replace(act, source=question.source, text=question.text)
    if is_as_shown:
        return play_order(game, order, seat, command) or [Post(game.reply_catalogue("confirmed"))]
    changed = Reading((command,), (Doubt("changed"),))
    again = ask(game, order, seat, changed, private=question.private, question_id=act.source)
    if question.private:
        return [again]
    game.post([again])
    return [Post(game.reply_catalogue("asked-again"))]


def dismiss(game: GameTransaction, act: Act, question_id: str) -> None:
    """Drop a question at the wish of its seat."""
    game.remove_question(_require_open(game, act, question_id), "dismissed")


def post_again(game: GameTransaction) -> None:
    """Post the public questions anew, since their buttons went with a deleted channel."""
    for question in game.questions:
        if question.private or question.is_refusal:
            continue
        game.remove_question(question)
        reading = Reading(game.adapter.storage.commands_of(question))
        act = Act(question.source, game.now, text=question.text)
        with suppress(Refusal):  # An order that is no longer legal is not asked about.
            game.post([ask(game, act, question.seat, reading, private=False, question_id=question.id)])


def awaits_confirmation(game: GameSnapshot, seat: Seat) -> bool:
    """Whether the seat has an order that it was asked about in public, and could still confirm."""
    return unconfirmed_order(game, seat) is not None


def unconfirmed_order(game: GameSnapshot, seat: Seat) -> OpaqueCommand | None:
    """The newest order that the seat was asked about in public, among those that are still legal."""
    for question in reversed(game.questions):
        if question.seat == seat and not (question.private or question.is_refusal):
            commands = game.adapter.storage.commands_of(question)
            with suppress(Refusal):
                for command in commands:
                    dry_run(game, game.view(), seat, command)
                return commands[0]
    return None


def _require_open(game: GameSnapshot, act: Act, question_id: str) -> Question:
    for question in game.questions:
        if question.id == question_id:
            game.require_seat(act.user, question.seat)
            return question
    raise Refusal("expired")


def _events_digest(game: GameSnapshot, run: DryRun) -> str:
    return game.adapter.storage.events.digest(run.events)
