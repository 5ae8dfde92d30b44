"""`stavka demo`: the real bot on a simulated server, shown in the browser."""

import asyncio
import sys
import tempfile
import webbrowser
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

import discord

from bot.cli.serving import stop_on_sigterm
from bot.client import Stavka
from bot.core.catalogue import Catalogue
from bot.core.settings import Settings
from bot.games.campaign.scenarios import STOCK, load_scenario

_PATIENCE = 60
"""Seconds that the simulator waits for the bot. The first picture also builds matplotlib's font cache."""


def run_demo(scenario: str, *, open_browser: bool) -> int:
    if scenario not in STOCK:
        print(f"There is no scenario {scenario!r}: choose one of {', '.join(STOCK)}.", file=sys.stderr)
        return 2
    if find_spec("simcord") is None:
        print('The demo needs an extra: run `pip install ".[demo]"` in a clone of Stavka.', file=sys.stderr)
        return 1
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    with tempfile.TemporaryDirectory() as folder, suppress(KeyboardInterrupt, asyncio.CancelledError):
        asyncio.run(_demo(scenario, Path(folder) / "demo.db", open_browser=open_browser))
    return 0


async def _demo(scenario: str, database: Path, *, open_browser: bool) -> None:
    import simcord

    stop_on_sigterm()
    words, setup = Catalogue(), load_scenario(scenario)
    own, *others = setup.armies
    about = {"army": setup.armies[own].name, "ready": setup.position is not None}
    bot = Stavka(Settings(stavka_db=database))
    try:
        async with simcord.run(bot, settle_timeout=_PATIENCE) as env:
            assert bot.user
            await bot.user.edit(username=words("demo-bot"))
            guild = env.create_guild(words("demo-server"))
            channel = guild.create_text_channel(words("demo-channel"), topic=words("demo-topic", **about))
            managers = guild.create_role(words("gm"), permissions=discord.Permissions(manage_guild=True))
            gm = guild.add_member(env.create_user(words("demo-gm")), roles=[managers])
            player = guild.add_member(env.create_user(words("demo-player")))
            spectator = guild.add_member(env.create_user(words("demo-spectator")))

            await gm.slash(channel, "campaign new", scenario=scenario, channels="here")
            await gm.slash(channel, "campaign staff", army=own, commander=player)
            await gm.slash(channel, "campaign gm", user=player)
            for army in others:
                await gm.slash(channel, "campaign computer", army=army)
            await gm.slash(channel, "campaign start")
            await bot.get_partial_messageable(channel.id).send(words("demo-welcome", **about))

            viewers, zone = [player, gm, spectator], setup.calendar.zone
            async with env.preview(channel, viewers=viewers, layout="channel", locale="ru", timezone=zone) as page:
                print(f"The demo is at {page.url}\nPress Ctrl+C to stop it. Nothing is kept.", flush=True)
                if open_browser:
                    await asyncio.to_thread(webbrowser.open, page.url)
                await page.wait_closed()
    finally:
        await bot.close()
