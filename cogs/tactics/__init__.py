"""`/tactics`: one group of commands, from a cog for each part of the game."""

from discord.ext import commands

from bot.client import Stavka
from cogs.tactics.lobby import Lobby
from cogs.tactics.play import Play
from cogs.tactics.staging import Staging
from cogs.tactics.storytelling import Storytelling


class Tactics(Staging, Lobby, Play, Storytelling, commands.GroupCog, group_name="tactics"):
    pass


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Tactics(bot))
