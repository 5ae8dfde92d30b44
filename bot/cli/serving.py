"""`stavka serve`. Whatever stops the bot from starting is told in one sentence that says what to do."""

import asyncio
import logging
import signal
import sys
from contextlib import suppress

import aiohttp
import discord

from bot.chat.premises import invite_link
from bot.client import Stavka
from bot.core.settings import Settings
from db.connection import UnusableDatabase

NO_TOKEN = (
    "There is no bot token: copy one from the Bot page of your application in Discord's developer portal "
    "and put it in .env as DISCORD_TOKEN=..., or try `stavka demo`, which needs none."
)
BAD_TOKEN = (
    "Discord does not accept DISCORD_TOKEN: press Reset Token on the Bot page of the developer portal "
    "and put the new one in .env."
)
NO_INTENT = (
    "The bot may not read messages: turn on Message Content Intent on the Bot page of the developer portal, "
    "save, and start again."
)
NO_DISCORD = "Discord cannot be reached: check this machine's connection, and start again."
BAD_ENV = "The .env file cannot be read: check its permissions, and save it as UTF-8."


def run_bot() -> int:
    try:
        settings = Settings.load()
    except (UnicodeError, OSError):
        trouble: str | None = BAD_ENV
    else:
        logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(name)s: %(message)s")
        discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
        trouble = None
        with suppress(KeyboardInterrupt, asyncio.CancelledError):
            trouble = asyncio.run(serve(Stavka(settings)))
    if trouble:
        print(trouble, file=sys.stderr)
    return 1 if trouble else 0


async def serve(bot: Stavka) -> str | None:
    """Run until stopped, or return what the host must mend."""
    token = bot.settings.discord_token.get_secret_value().strip()
    if not token:
        return NO_TOKEN
    if not all("!" <= sign <= "~" for sign in token):
        return BAD_TOKEN
    stop_on_sigterm()

    @bot.listen()
    async def on_ready() -> None:
        print(f"Stavka is online as {bot.user}, with its games in {bot.settings.stavka_db}.", flush=True)
        print(f"To add it to a server: {invite_link(bot.application_id or 0)}", flush=True)

    try:
        async with bot:
            await bot.start(token)
    except discord.LoginFailure:
        return BAD_TOKEN
    except discord.PrivilegedIntentsRequired:
        return NO_INTENT
    except (aiohttp.ClientError, discord.DiscordServerError, discord.GatewayNotFound, OSError):
        return NO_DISCORD
    except UnusableDatabase as error:
        return str(error)
    return None


def stop_on_sigterm() -> None:
    """Stop as on Ctrl+C. Windows has no such signal."""
    if task := asyncio.current_task():
        with suppress(NotImplementedError):
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, task.cancel)
