"""What becomes of a message: a receipt, a question, a refusal, a dry run, or nothing."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.core.engine import questions
from bot.core.engine.act import Act
from bot.core.engine.dry_runs import dry_run, ends_turn, preview_post, refusal_post, view_for
from bot.core.engine.game_types import OpaqueCommand
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.transaction import GameTransaction
from bot.core.engine.views import GameView
from bot.core.text.i18n import LANGUAGES, Catalogue
from bot.core.text.posts import Post
from rules.protocol import Doubt, Reading, Refusal, Seat

_LONGEST_QUICK_ORDER = 200
"""In characters."""
_LONGEST_TYPED_REPLY = 6
"""In words. A longer message that begins with "yes" is only talk."""


def quick_reading(game: GameSnapshot, act: Act) -> Reading[OpaqueCommand] | None:
    """The reading of a short order that needs no search of the board, and so can be judged on the event loop.

    While the game has open questions it is None, since an order is then compared with those earlier messages.
    """
    seat = game.playing_seat(act.user)
    if seat is None or game.over or game.questions or len(act.text) > _LONGEST_QUICK_ORDER:
        return None
    command = game.adapter.hooks.read_without_search(game.setup, game.view().state, seat, act.text)
    return None if command is None else Reading((command,))


def judge_message(
    game: GameTransaction, act: Act, *, doubts: Sequence[Doubt] = (), reading: Reading[OpaqueCommand] | None = None
) -> None:
    """Judge a message of the orders channel. It is read on the public view, because its answer is public.

    `doubts` are about the message itself, such as that it was edited. `reading` is given if it has been read already.
    """
    if game.over:
        _answer_after_the_end(game, act)
        return
    seat = game.playing_seat(act.user)
    view = game.view()
    try:
        reading = reading or game.adapter.rules.read(game.setup, view.state, seat, act.text)
        if reading is None:
            _answer_typed_reply(game, act, seat)
            return
        seat = game.require_seat(act.user)
        game.require_in_time(act, seat)
        warnings = _end_of_turn_warnings(game, seat, reading.commands[0], unseen_reply=seat in game.unseen_replies)
        reading = replace(reading, doubts=(*doubts, *warnings, *reading.doubts))
        if reading.doubts:
            game.reply_to_order(act, seat, questions.ask(game, act, seat, reading, private=False))
        else:
            questions.play_order(game, act, seat, reading.commands[0])
    except Refusal as refusal:
        post = questions.refuse(game, act, seat, refusal) if seat else refusal_post(game, view, refusal, "refused")
        game.reply_to_order(act, seat, post)
    game.mark_answered(act)


def _answer_typed_reply(game: GameTransaction, act: Act, seat: Seat | None) -> None:
    """A "yes" or a "no" under a question must not look as if it had settled it."""
    words = re.findall(r"\w+", act.text.lower())
    if seat is None or not 0 < len(words) <= _LONGEST_TYPED_REPLY:
        return
    replies = {word for language in LANGUAGES for word in Catalogue(language)("typed-replies").split()}
    if words[0] in replies and questions.awaits_confirmation(game, seat):
        game.post([Post(game.catalogue("use-the-buttons"), reply_to=act.message)])
        game.mark_answered(act)


def _answer_after_the_end(game: GameTransaction, act: Act) -> None:
    seat = game.playing_seat(act.user)
    if seat and reads_as_order(game, seat, act.text):
        game.post([Post(game.catalogue("game-over-ignored"), reply_to=act.message)])
        game.mark_answered(act)


def _end_of_turn_warnings(game: GameSnapshot, seat: Seat, command: OpaqueCommand, *, unseen_reply: bool) -> list[Doubt]:
    """A seat is asked before it ends its turn over an order that it may believe was carried out.

    It is asked once: if its newest question is itself about ending the turn, it has been warned.
    """
    unconfirmed = questions.unconfirmed_order(game, seat)
    public = [question for question in game.questions if question.seat == seat and not question.private]
    was_warned = unconfirmed is not None and not public[-1].is_refusal and ends_turn(game, seat, unconfirmed)
    undone = [doubt for doubt in questions.left_undone(game, seat, command).values() if doubt]
    if unconfirmed is not None and (unseen_reply or not ends_turn(game, seat, unconfirmed)):
        warnings = [Doubt("unconfirmed"), *undone[-1:]]
    elif unseen_reply:
        warnings = [Doubt("unseen-refusal")]
    else:
        warnings = [] if was_warned else undone[-1:]
    return warnings if warnings and ends_turn(game, seat, command) else []


def is_order(game: GameSnapshot, act: Act) -> bool:
    """Whether a message is from a seat's holder, and would get an answer in the orders channel."""
    seat = game.playing_seat(act.user)
    return seat is not None and not game.over and reads_as_order(game, seat, act.text)


def reads_as_order(game: GameSnapshot, seat: Seat, text: str) -> bool:
    """Whether a text would be an order, legal or not, if that seat wrote it."""
    try:
        return game.adapter.rules.read(game.setup, game.view().state, seat, text) is not None
    except Refusal:
        return True


def try_order(game: GameTransaction, act: Act, seat: Seat, *, private: bool) -> Post | None:
    """Show what an order would do, or return None if the text is talk. Here a question mark does not make it talk.

    If the seat may give the order now, the post has an Issue button. A private one uses the seat's own view.
    Otherwise the order is tried again on the position of the seat's next turn.
    """
    view = view_for(game, seat, private=private)
    text = act.text.rstrip("? \n")
    refusal = None
    try:
        if reading := game.adapter.rules.read(game.setup, view.state, seat, text):
            warnings = _end_of_turn_warnings(game, seat, reading.commands[0], unseen_reply=False)
            reading = replace(reading, doubts=(*warnings, *reading.doubts))
            if private:
                return questions.ask(game, act, seat, reading, private=True)
            return questions.offer_to_issue(game, act, seat, reading)
    except Refusal as refused_now:
        refusal = refused_now
    next_turn = replace(view, state=game.adapter.hooks.planning_view(game.setup, view.state, seat))
    if next_turn.state == view.state:
        return questions.refuse_dry_run(game, view, act, seat, refusal) if refusal else None
    try:
        return _preview_ahead(game, next_turn, seat, text)
    except Refusal as refused_then:
        return refusal_post(game, next_turn, refused_then, "dry-run-refused")


def _preview_ahead(game: GameSnapshot, view: GameView, seat: Seat, text: str) -> Post | None:
    reading = game.adapter.rules.read(game.setup, view.state, seat, text)
    if reading is None:
        return None
    runs = [dry_run(game, view, seat, command) for command in reading.commands]
    return preview_post(game, view, reading, runs, view.catalogue("dry-run-ahead"))
