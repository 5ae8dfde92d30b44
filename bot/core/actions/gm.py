"""What a GM can do in any game: see what waits, end or lengthen a phase, pause, and roll back."""

import asyncio

from bot.core.actions.limits import Between
from bot.core.actions.request import Request
from bot.core.engine import apply_deadlines, deadline_policy, rollback
from bot.core.engine.act import Act
from bot.core.engine.game_types import OpaqueCommand
from bot.core.engine.questions import awaits_confirmation
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.transaction import GameTransaction
from bot.core.text import buttons
from bot.core.text.escaping import escape
from bot.core.text.posts import Post
from db.records import AnyEntry
from rules.protocol import GM, Refusal

EXTENSION_HOURS = Between(1, 90 * 24)


async def todo(request: Request) -> list[Post]:
    """What waits for the GM, and who has an order still to confirm."""
    game = await request.snapshot(seat=GM)
    posts = game.adapter.presenter.todo(game.view([GM]))
    asked = {question.seat for question in game.questions if awaits_confirmation(game, question.seat)}
    if names := [escape(holder.name) for holder in game.holders if holder.seat in asked]:
        posts.append(Post(request.catalogue("todo-unconfirmed", who=", ".join(names))))
    return posts


async def end_phase(request: Request) -> Post:
    """End the phase that the GM sees. Just after a deadline, or if the game has a warning, ask first."""
    game = await request.snapshot(seat=GM)
    phase = buttons.EndPhase(_phase_handle(game))
    if warning := game.adapter.hooks.warning_before_end_phase(game.view(), request.act):
        return await request.ask_first(warning, request.catalogue("button-yes"), phase)
    return await _ask_if_just_changed(request, game, phase) or await end_named_phase(request, phase)


async def end_named_phase(request: Request, phase: buttons.EndPhase) -> Post:
    """End that phase, and never the one after it."""
    async with request.transaction(seat=GM) as game:
        _require_phase(game, phase.handle)
        game.require_in_time(request.act, GM)
        if proposal := game.adapter.hooks.proposal_to_end_phase(game.view(), request.act):
            return propose(request, game, proposal)
        await asyncio.to_thread(apply_deadlines.end_phase, game, request.act)
    return request.done()


def propose(request: Request, game: GameTransaction, proposal: OpaqueCommand) -> Post:
    """Ask for a second signature, with the command that one of the game's hooks has given."""
    game.play(request.act, GM, proposal)
    return Post(request.catalogue("motion-raised"))


async def extend_phase(request: Request, hours: int, reason: str) -> Post:
    """Lengthen the phase that the GM sees. Just after a deadline, ask first."""
    request.give_reason(reason)
    game = await request.snapshot(seat=GM)
    extension = buttons.ExtendPhase(_phase_handle(game), hours)
    return await _ask_if_just_changed(request, game, extension) or await _extend(request, extension)


async def confirm_extension(request: Request, extension: buttons.ExtendPhase) -> Post:
    """Lengthen the phase that the GM was asked about."""
    await request.recall_reason(extension)
    return await _extend(request, extension)


async def _extend(request: Request, extension: buttons.ExtendPhase) -> Post:
    EXTENSION_HOURS.require(extension.hours)
    async with request.transaction(seat=GM) as game:
        _require_phase(game, extension.handle)
        if proposal := game.adapter.hooks.proposal_to_extend(game.view(), request.act, extension.hours):
            return propose(request, game, proposal)
        apply_deadlines.extend(game, request.act, extension.hours)
    return request.done()


async def _ask_if_just_changed(request: Request, game: GameSnapshot, payload: buttons.Payload) -> Post | None:
    if game.over or not deadline_policy.phase_just_changed(game.last_entry, request.act.at):
        return None
    phase = game.adapter.presenter.phase(game.view())
    text = request.catalogue("phase-just-changed", phase=phase, action=payload.action)
    return await request.ask_first(text, request.catalogue("button-yes"), payload)


def _phase_handle(game: GameSnapshot) -> str:
    """The handle of the phase's first deadline. It is empty if nothing is awaited."""
    return next((deadline.handle for _, deadline in game.open_prompts()), "")


def _require_phase(game: GameSnapshot, handle: str) -> None:
    if handle and all(deadline.handle != handle for _, deadline in game.open_prompts()):
        raise Refusal("phase-changed")


async def pause(request: Request, reason: str) -> Post:
    """Stop every clock."""
    request.give_reason(reason)
    async with request.transaction(seat=GM) as game:
        apply_deadlines.pause(game, request.act)
    return request.done()


async def resume(request: Request) -> Post:
    """Start the clocks again."""
    async with request.transaction(seat=GM) as game:
        apply_deadlines.resume(game, request.act)
    return request.done()


async def preview_rollback(request: Request, entry: int, reason: str) -> Post:
    """Show what going back to an entry would undo, with a button to do it."""
    request.give_reason(reason)
    game = await request.snapshot(seat=GM)
    entries = await request.journal()
    text = await rollback.preview(request.store, game, entries, entry, reason)
    return await request.ask_first(text, request.catalogue("button-rollback"), buttons.RollBack(entry, len(entries)))


async def roll_back(request: Request, button: buttons.RollBack) -> Post:
    """Go back to an entry, unless something has happened since the preview. Nothing is undone unseen."""
    await request.recall_reason(button)
    async with request.transaction(seat=GM) as game:
        if game.last_entry.number != button.last_entry_shown:
            raise Refusal("journal-moved")
        if proposal := game.adapter.hooks.proposal_to_roll_back(game.view(), request.act, button.entry):
            return propose(request, game, proposal)
        await roll_back_as(request, game, request.act, button.entry)
    return request.done()


async def roll_back_as(request: Request, game: GameTransaction, act: Act, entry: int) -> None:
    """Go back to an entry in the name of the act's author."""
    text = game.catalogue("rolled-back", name=escape(act.name), number=entry)
    journal: list[AnyEntry] = [*await request.journal(), *game.new_entries]
    await rollback.roll_back(request.store, game, act, journal, entry, text)
