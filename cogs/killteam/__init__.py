"""`/killteam`: one group of commands, from a cog for each part of the game."""

from discord.ext import commands

from bot.client import Stavka
from cogs.killteam.campaign import Campaign
from cogs.killteam.matches import Matches
from cogs.killteam.rosters import Rosters


class KillTeam(Matches, Rosters, Campaign, commands.GroupCog, group_name="killteam"):
    pass


async def setup(bot: Stavka) -> None:
    await bot.add_cog(KillTeam(bot))
