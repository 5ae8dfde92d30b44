"""Orders outside the orders channel: `/order`, planning channels, and the buttons of questions and prompts."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from bot.core.actions.limits import require_length
from bot.core.actions.request import Request
from bot.core.engine import announcements, orders, questions
from bot.core.engine.act import Act
from bot.core.engine.channel_directory import GameChannel
from bot.core.engine.referee import Referee
from bot.core.engine.snapshot import GameSnapshot
from bot.core.text import buttons
from bot.core.text.posts import Post
from rules.protocol import GM, Refusal

LONGEST_ORDER = 2000
"""The most characters in an order that is typed into a command."""


async def try_order(request: Request, text: str) -> Post:
    """A private dry run for the user's seat, with a button to issue the order."""
    require_length(LONGEST_ORDER, text)
    async with request.transaction() as game:
        seat = game.require_seat(request.user)
        post = await asyncio.to_thread(orders.try_order, game, replace(request.act, text=text), seat, private=True)
    return post or Post(request.catalogue("not-an-order"))


async def try_in_planning_channel(referee: Referee, channel: GameChannel, act: Act, reply_in: int) -> None:
    """Answer a message of a planning channel with a dry run. Someone with no seat plans for the team's first."""
    async with referee.maintenance(channel.game_id) as game:
        if game.over:
            return
        team_seats = game.adapter.hooks.teams(game.setup)[channel.resource.team]
        own_seats = [seat for seat in game.seats(act.user) if seat in team_seats]
        if post := await asyncio.to_thread(orders.try_order, game, act, (own_seats or team_seats)[0], private=False):
            game.post([replace(post, reply_to=act.message)], reply_in)


async def warn_not_counted(referee: Referee, game_id: int, act: Act, warning: str, reply_in: int) -> None:
    """Answer an order that does not count, such as an edited one, so that it does not look as if it had been given."""
    await _warn(referee, game_id, act, warning, reply_in, lambda game: orders.is_order(game, act))


async def warn_webhook(referee: Referee, game_id: int, act: Act, reply_in: int) -> None:
    """Answer an order that a webhook posted for a character. It has no author, so any seat may have meant it."""

    def is_order(game: GameSnapshot) -> bool:
        seats = {holder.seat for holder in game.holders if holder.seat != GM and holder.rank != "computer"}
        return not game.over and any(orders.reads_as_order(game, seat, act.text) for seat in seats)

    await _warn(referee, game_id, act, "webhook-ignored", reply_in, is_order)


async def warn_text_file(referee: Referee, game_id: int, act: Act, reply_in: int) -> None:
    """Answer a seat's holder whose message came as a file, as Discord sends one that is too long."""
    await _warn(referee, game_id, act, "file-ignored", reply_in, lambda game: bool(game.playing_seat(act.user)))


async def _warn(
    referee: Referee, game_id: int, act: Act, warning: str, reply_in: int, applies: Callable[[GameSnapshot], bool]
) -> None:
    async with referee.maintenance(game_id) as game:
        if not await referee.store.answered(game_id, act.source) and await asyncio.to_thread(applies, game):
            text = game.catalogue(warning, channel=f"<#{game.orders_channel}>")
            game.post([Post(text, reply_to=act.message)], reply_in)
            game.mark_answered(act)


async def answer_direct_message(referee: Referee, act: Act) -> str | None:
    """The answer to a direct message, or None if it is not an order in any of the user's games."""
    assert act.user
    for game_id in await referee.store.games_of(act.user):
        game = await referee.snapshot(game_id)
        if await asyncio.to_thread(orders.is_order, game, act):
            return game.adapter.catalogue(game.language)("direct-message-ignored", channel=f"<#{game.orders_channel}>")
    return None


async def confirm(request: Request, button: buttons.Confirm) -> list[Post]:
    """Play one of a question's readings."""
    async with request.transaction() as game:
        return await asyncio.to_thread(questions.confirm, game, request.act, button.question, button.choice)


async def dismiss(request: Request, button: buttons.Dismiss) -> Post:
    """Drop a question."""
    async with request.transaction() as game:
        questions.dismiss(game, request.act, button.question)
    return Post(request.catalogue("dismissed"))


async def choose_option(request: Request, button: buttons.Option) -> list[Post]:
    """Answer a prompt with one of its options, if it is still open."""
    async with request.transaction() as game:
        prompt = next((prompt for prompt, deadline in game.open_prompts() if deadline.handle == button.handle), None)
        if prompt is None or button.key not in prompt.options:
            raise Refusal("expired")
        seat = game.require_seat(request.user, prompt.seat)
        posts = game.play(replace(request.act, source=f"prompt:{button.handle}"), seat, prompt.options[button.key])
    return posts or [request.done()]


async def show_secrets(request: Request, button: buttons.Show) -> list[Post]:
    """What waits for this user behind a Show button."""
    game = await request.snapshot()
    entry = await request.store.entry(game.id, button.entry)
    return announcements.private_news(game, entry, game.seats(request.user)) or [Post(request.catalogue("no-news"))]
