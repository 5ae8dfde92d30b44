"""`/gm`: phases and battles. And `/battle`, for the staffs."""

from datetime import timedelta

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.calls import Call
from bot.client import Stavka
from bot.core.posts import Button, Post
from bot.core.table import Table
from bot.games.campaign import names
from bot.games.campaign.kit import position_of
from bot.games.campaign.scenes import phase_name
from cogs import arguments
from rules.campaign import commands as c
from rules.campaign.state import TableGame, Troops
from rules.protocol import GM, Refusal

_JUST_NOW = timedelta(minutes=5)
"""For this long after a deadline, `/gm next` was most likely meant for the phase that it ended."""

Points = app_commands.Range[int, 0, 100_000]


def _battle(table: Table, typed: str | None) -> int:
    return names.find_battle(position_of(table), typed)


class Gm(commands.GroupCog, group_name="gm"):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot
        bot.desk.handlers["next"] = self.end_phase

    @app_commands.command()
    async def next(self, interaction: discord.Interaction) -> None:
        async with self.bot.desk.call(interaction) as call:
            table = await call.look()
            table.require_seat(call.act.user, GM)
            last, deadlines = table.sheet.last, table.sheet.deadlines
            if last and deadlines and last.source.startswith("deadline:") and call.act.at - last.at < _JUST_NOW:
                end = Button(call.words("button-end-phase"), "next", deadlines[0].handle, "danger")
                phase = phase_name(call.words, position_of(table))
                await call.answer(Post(call.words("phase-just-changed", phase=phase), buttons=(end,)))
            else:
                await self.end_phase(call, deadlines[0].handle if deadlines else "")

    async def end_phase(self, call: Call, handle: str) -> None:
        """End the phase that the GM meant, and never the one after it."""

        def end(table: Table) -> c.EndPhase:
            if handle and handle not in {deadline.handle for deadline in table.sheet.deadlines}:
                raise Refusal("phase-changed")
            return c.EndPhase()

        await call.play(GM, end)

    @app_commands.command()
    @app_commands.autocomplete(format=arguments.formats, winner=arguments.outcomes, battle=arguments.battles)
    async def result(
        self,
        interaction: discord.Interaction,
        format: str,
        winner: str,
        blue_infantry: Points,
        blue_vehicles: Points,
        orange_infantry: Points,
        orange_vehicles: Points,
        battle: str | None = None,
        size: app_commands.Range[int, 1, 100_000] | None = None,
    ) -> None:
        def enter(table: Table) -> c.EnterGame:
            position, number = position_of(table), _battle(table, battle)
            played, outcome = names.find(names.formats, position, format), names.find(names.outcomes, position, winner)
            blue, orange = position.scenario.sides
            losses = {blue: Troops(blue_infantry, blue_vehicles), orange: Troops(orange_infantry, orange_vehicles)}
            points = size or position.scenario.formats[played].size
            return c.EnterGame(number, TableGame(played, points, None if outcome == names.DRAW else outcome, losses))

        async with self.bot.desk.call(interaction) as call:
            await call.play(GM, enter)

    @app_commands.command()
    @app_commands.autocomplete(battle=arguments.battles)
    async def resolve(self, interaction: discord.Interaction, battle: str | None = None) -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.play(GM, lambda table: c.Resolve(_battle(table, battle)))

    @app_commands.command()
    @app_commands.autocomplete(battle=arguments.battles)
    async def dice(self, interaction: discord.Interaction, battle: str | None = None) -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.play(GM, lambda table: c.DiceGame(_battle(table, battle)))

    @app_commands.command()
    @app_commands.autocomplete(winner=arguments.sides, battle=arguments.battles)
    async def walkover(self, interaction: discord.Interaction, winner: str, battle: str | None = None) -> None:
        def award(table: Table) -> c.Walkover:
            return c.Walkover(_battle(table, battle), names.find(names.sides, position_of(table), winner))

        async with self.bot.desk.call(interaction) as call:
            await call.play(GM, award)


class Battle(commands.GroupCog, group_name="battle"):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot

    @app_commands.command()
    @app_commands.autocomplete(battle=arguments.battles)
    async def challenge(self, interaction: discord.Interaction, battle: str | None = None) -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.play(None, lambda table: c.Challenge(_battle(table, battle)))


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Gm(bot))
    await bot.add_cog(Battle(bot))
