"""What anyone may ask at any time: `/map`, `/status`, `/rules` and `/help`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.commands import choices
from bot.client import Stavka
from bot.core.posts import Post
from bot.games.campaign import handbook, reports


class Overview(commands.Cog):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot

    @app_commands.command()
    async def map(self, interaction: discord.Interaction) -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.answer(reports.whole_map((await call.look()).outlook()))

    @app_commands.command()
    async def status(self, interaction: discord.Interaction) -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.answer(reports.status((await call.look()).outlook()))

    @app_commands.command()
    @app_commands.choices(topic=choices("topic", *handbook.TOPICS))
    async def rules(self, interaction: discord.Interaction, topic: str = "basics") -> None:
        async with self.bot.desk.call(interaction) as call:
            await call.answer(handbook.page((await call.look()).outlook(), topic))

    @app_commands.command()
    async def help(self, interaction: discord.Interaction) -> None:
        async with self.bot.desk.call(interaction) as call:
            if self.bot.desk.game_at(interaction) is None:
                await call.answer(Post(call.words("help-no-game")))
            else:
                table = await call.look()
                await call.answer(handbook.help_for(table.outlook(), table.seats(call.act.user)))


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Overview(bot))
