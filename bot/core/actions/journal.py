"""What anyone may look up in the journal: `/log` and `/dice`."""

import asyncio

from bot.core.actions.request import Request
from bot.core.engine import journal_pages
from bot.core.engine.journal import Rollbacks
from bot.core.text import buttons
from bot.core.text.posts import Post
from rules.protocol import Refusal


async def log(request: Request, number: int | None) -> Post:
    """One entry in full, or with None the newest page."""
    game = await request.snapshot()
    if number is None:
        return await log_page(request, buttons.LogPage(game.last_entry.number))
    entry = await request.store.entry(game.id, number)
    if entry is None:
        raise Refusal("bad-entry", low=1, high=game.last_entry.number)
    return Post(journal_pages.describe(game, entry, game.seats(request.user), brief=False))


async def log_page(request: Request, page: buttons.LogPage) -> Post:
    """A page of entries in brief."""
    game = await request.snapshot()
    last = min(page.last_entry, game.last_entry.number)  # An old button may be from before a backup was restored.
    first = max(1, last - journal_pages.PAGE + 1)
    entries = await request.store.consecutive_entries(game.id, first, last)
    return await asyncio.to_thread(journal_pages.log_page, game, entries, first, game.seats(request.user))


async def dice(request: Request, round_number: int | None) -> Post:
    """A round's keys and rolls. By default it is the current round, or the last one of a finished game."""
    game = await request.snapshot()
    request.limit("history")
    store = request.store
    round_number = round_number or game.round or await store.last_round(game.id)
    entries = await store.entries_with_rolls(game.id)
    return journal_pages.dice_page(game, entries, Rollbacks(await store.rollbacks(game.id)), round_number)
