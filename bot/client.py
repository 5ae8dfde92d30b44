"""The bot itself: it wires storage, the referee and the chat together, and loads the cogs."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.calls import Desk
from bot.chat.commands import publish
from bot.chat.courier import Courier
from bot.chat.intake import Intake
from bot.chat.render import Studio
from bot.core.kit import AnyKit
from bot.core.painter import Painter
from bot.core.referee import Referee
from bot.core.settings import Settings
from bot.core.table import Table
from db.connection import Database
from db.store import Store

__all__ = ["create_bot"]


def _modules(package: str) -> list[str]:
    return [module.name for module in iter_modules(import_module(package).__path__, f"{package}.")]


def stock_kits() -> list[AnyKit]:
    kits = (import_module(f"{game}.kit") for game in _modules("bot.games") if find_spec(f"{game}.kit"))
    return [module.KIT() for module in kits if hasattr(module, "KIT")]


def create_bot() -> commands.Bot:
    """The bot, built from the settings and not connected. `await bot.close()` releases all that it holds."""
    return Stavka(Settings.load())


class Stavka(commands.Bot):
    referee: Referee
    intake: Intake
    desk: Desk

    def __init__(self, settings: Settings, kits: Sequence[AnyKit] = ()) -> None:
        super().__init__(
            command_prefix=[],
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            max_messages=None,
        )
        self.settings = settings
        self._kits = [*stock_kits(), *kits]
        self._held = AsyncExitStack()

    async def setup_hook(self) -> None:
        database, painter = await Database.open(self.settings.stavka_db), Painter()
        self._held.push_async_callback(database.close)
        self._held.push_async_callback(painter.close)
        store = Store(database)
        studio = Studio(store, painter)
        self.referee = Referee(store, self._kits, discord.utils.utcnow)
        self.intake = Intake(self, self.referee)
        self.desk = Desk(self.referee, self.intake, studio)
        courier = Courier(self, self.referee, studio)
        self._held.push_async_callback(courier.close)
        self._held.push_async_callback(self.intake.close)

        def saved(table: Table) -> None:
            self.intake.saved(table)
            for letter in table.sheet.new_letters:
                courier.wake(letter.channel)

        self.referee.on_saved = saved
        await self.referee.start()
        for name in _modules("cogs"):
            if hasattr(import_module(name), "setup"):
                await self.load_extension(name)
        await publish(self.tree, store)
        await courier.start()

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for. The orders cog has its own listener."""

    async def close(self) -> None:
        try:
            await super().close()
        finally:
            await self._held.aclose()
