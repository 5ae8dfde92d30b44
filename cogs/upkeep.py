"""Noticing what a server's people do to a game's channels, roles and posts, and to the bot itself."""

from collections.abc import Collection

import discord
from discord.ext import commands

from bot.client import Stavka


class Upkeep(commands.Cog):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot
        self._shut_out: set[int] = set()
        """The games whose orders channel the bot was last seen to have no sight of."""

    def _games(self, guild: discord.Guild) -> dict[int, int]:
        return self.bot.intake.games(lambda home: home == guild.id)

    @commands.Cog.listener("on_guild_channel_delete")
    @commands.Cog.listener("on_guild_role_delete")
    async def place_deleted(self, place: discord.abc.GuildChannel | discord.Role) -> None:
        for game, orders in self._games(place.guild).items():
            async with self.bot.referee.aside(game) as table:
                if table.over or not any(
                    own.id == place.id and own.purpose != "category" for own in table.sheet.places
                ):
                    continue
                if place.id != orders:
                    table.call_gms("place-deleted")
            if place.id == orders:
                await self.bot.intake.alerts.tell_gms(game, orders, "alert-channel-deleted")
        self._check_access(place.guild)

    @commands.Cog.listener("on_guild_channel_update")
    @commands.Cog.listener("on_guild_role_update")
    @commands.Cog.listener("on_member_update")
    async def rights_changed(
        self, _: object, changed: discord.abc.GuildChannel | discord.Role | discord.Member
    ) -> None:
        self._check_access(changed.guild)

    def _check_access(self, guild: discord.Guild) -> None:
        """Discord sends nothing from a channel that the bot cannot see, so what was posted meanwhile must be read."""
        for game, orders in self._games(guild).items():
            channel = guild.get_channel(orders)
            if channel and not channel.permissions_for(guild.me).view_channel:
                self._shut_out.add(game)
                self.bot.intake.missed([game])
            elif game in self._shut_out:
                self._shut_out.discard(game)
                self.bot.intake.reconnected([game])
            self.bot.courier.hurry(orders)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.on_guild_unavailable(guild)
        for game, orders in self._games(guild).items():
            if not (await self.bot.referee.look(game)).over:
                await self.bot.intake.alerts.tell_gms(game, orders, "alert-removed")

    @commands.Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.bot.intake.cut_off(self._games(guild))
        self.bot.intake.missed(self._games(guild))

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_available")
    async def back(self, guild: discord.Guild) -> None:
        if self.bot.is_ready():
            self.bot.intake.reconnected(self._games(guild))
            self._check_access(guild)

    @commands.Cog.listener()
    async def on_raw_message_delete(self, deleted: discord.RawMessageDeleteEvent) -> None:
        await self._post_again(deleted.channel_id, {deleted.message_id})

    @commands.Cog.listener()
    async def on_raw_bulk_message_delete(self, deleted: discord.RawBulkMessageDeleteEvent) -> None:
        await self._post_again(deleted.channel_id, deleted.message_ids)

    async def _post_again(self, channel: int, messages: Collection[int]) -> None:
        """A standing post, such as the pinned map, comes back."""
        found = self.bot.referee.channels.get(channel)
        if found and (slots := await self.bot.referee.store.slots_in(found[0], messages)):
            async with self.bot.referee.aside(found[0]) as table:
                if not table.over:
                    table.sheet.slots = [slot for slot in table.sheet.slots if slot.name not in slots]
                    table.refresh()


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Upkeep(bot))
