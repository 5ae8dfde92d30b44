"""A post in discord.py's terms, and the ids that let a button outlive the process that made it."""

import io
from typing import Any, NamedTuple

import discord

from bot.core.painter import Painter
from bot.core.posts import Post
from db.store import Store

_PREFIX = "stavka"
_LONGEST_LABEL = 80


class Press(NamedTuple):
    """What a button or a menu was offered for."""

    game: int
    action: str
    argument: str

    def custom_id(self, index: int) -> str:
        return f"{_PREFIX}:{self.game}:{self.action}:{index}:{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Press | None":
        match custom_id.split(":", 4):
            case [prefix, game, action, _, argument] if prefix == _PREFIX and game.isdecimal():
                return cls(int(game), action, argument)
        return None


def controls(post: Post, game: int) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for index, menu in enumerate(post.menus):
        custom_id = Press(game, menu.action, menu.argument).custom_id(index)
        shared: dict[str, Any] = {"custom_id": custom_id, "placeholder": menu.label, "max_values": menu.picks}
        options = [discord.SelectOption(value=value, label=label[:_LONGEST_LABEL]) for value, label in menu.options]
        view.add_item(discord.ui.Select(options=options, **shared) if options else discord.ui.UserSelect(**shared))
    for index, button in enumerate(post.buttons, len(post.menus)):
        custom_id = Press(game, button.action, button.argument).custom_id(index)
        style = discord.ButtonStyle[button.style]
        view.add_item(discord.ui.Button(label=button.label[:_LONGEST_LABEL], custom_id=custom_id, style=style))
    view.stop()  # presses are routed by their ids, so discord.py need not remember the view
    return view


def allowed_mentions(post: Post) -> discord.AllowedMentions:
    users = [discord.Object(user) for user in post.pings]
    return discord.AllowedMentions(everyone=False, roles=False, replied_user=False, users=users)


class Studio:
    """Turns a post's picture into a file."""

    def __init__(self, store: Store, painter: Painter) -> None:
        self._store, self._painter = store, painter

    async def files(self, post: Post, game: int) -> list[discord.File]:
        if post.picture is None:
            return []
        png = await self._painter.paint(post.picture, await self._store.setup_of(game))
        return [discord.File(io.BytesIO(png), post.picture.name, description=post.picture.description)]
