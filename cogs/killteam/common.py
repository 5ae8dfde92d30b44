"""What Kill Team's cogs share."""

from discord.ext import commands

from bot.client import Stavka


class Part(commands.Cog):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot
