"""A game's channels and roles."""

import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress

import discord

from bot.core.catalogue import Catalogue
from db.records import Place
from rules.protocol import Refusal

log = logging.getLogger(__name__)

TO_REFEREE = ("view_channel", "send_messages", "attach_files", "read_message_history")
"""The permissions that the bot needs in a game's channels."""
TO_BUILD = ("manage_channels", "manage_roles", "send_messages_in_threads", "pin_messages")
"""The rest of those it asks for: to make channels and roles, to answer in threads, and to pin."""
_OPEN = discord.PermissionOverwrite(**dict.fromkeys(TO_REFEREE, True))


class Premises:
    """What is made for one new game, so that a failure half-way leaves nothing behind."""

    def __init__(self, guild: discord.Guild, title: str, words: Catalogue) -> None:
        self._guild, self._title, self._words = guild, title, words
        self.places: list[Place] = []
        self._made: list[discord.abc.GuildChannel | discord.Role] = []

    async def build(self, teams: Mapping[str, str]) -> None:
        """A category with the orders channel, and a role and a planning channel for each team, by id and name."""
        try:
            category = await self._guild.create_category(self._title)
            self._keep(category, Place(category.id, "category"))
            orders = await self._guild.create_text_channel(
                self._words("channel-orders"),
                category=category,
                topic=self._words("topic-orders"),
                overwrites={self._guild.me: _OPEN},
            )
            self._keep(orders, Place(orders.id, "orders"))
            await self._teams(teams, category)
        except discord.HTTPException as error:
            log.warning("Server %d would not make a game's channels: %s", self._guild.id, error)
            await self.demolish()
            raise Refusal("cannot-make-channels") from error

    async def adopt(self, channel: object, teams: Mapping[str, str]) -> None:
        """Take orders in an existing channel. If the bot may not make planning channels, the game does without."""
        if not isinstance(channel, discord.TextChannel):
            raise Refusal("not-a-text-channel")
        held = channel.permissions_for(self._guild.me)
        if missing := [self._words(f"permission.{name}") for name in TO_REFEREE if not getattr(held, name)]:
            raise Refusal("cannot-use-channel", missing=", ".join(missing))
        try:
            await self._teams(teams, channel.category)
        except discord.HTTPException as error:
            log.warning("Server %d would not make planning channels: %s", self._guild.id, error)
            await self.demolish()
        self.places.append(Place(channel.id, "orders"))

    async def demolish(self) -> None:
        for made in reversed(self._made):
            with suppress(discord.HTTPException):
                await made.delete()
        self.places, self._made = [], []

    async def _teams(self, teams: Mapping[str, str], category: discord.CategoryChannel | None) -> None:
        for team, name in teams.items():
            role = await self._guild.create_role(
                name=f"{name} · {self._title}"[:100], permissions=discord.Permissions()
            )
            self._keep(role, Place(role.id, "role", team))
            closed = discord.PermissionOverwrite(view_channel=False)
            channel = await self._guild.create_text_channel(
                self._words("channel-planning", team="-".join(name.lower().split()))[:100],
                category=category,
                topic=self._words("topic-planning"),
                overwrites={self._guild.default_role: closed, role: _OPEN, self._guild.me: _OPEN},
            )
            self._keep(channel, Place(channel.id, "planning", team))

    def _keep(self, made: discord.abc.GuildChannel | discord.Role, place: Place) -> None:
        self._made.append(made)
        self.places.append(place._replace(made=True))


async def is_member(guild: discord.Guild, user: int) -> bool:
    try:
        await guild.fetch_member(user)
    except discord.NotFound:
        return False
    return True


async def shut(guild: discord.Guild, places: Iterable[Place]) -> bool:
    """Close the channels that the bot made to writing, and delete the roles that it made. Tells whether all went."""
    done = True
    for place in (place for place in places if place.made):
        channel, role = guild.get_channel(place.id), guild.get_role(place.id)
        try:
            if role:
                await role.delete()
            elif isinstance(channel, discord.TextChannel):
                overwrite = channel.overwrites_for(guild.default_role)
                overwrite.update(send_messages=False)
                await channel.set_permissions(guild.default_role, overwrite=overwrite)
        except discord.HTTPException:
            done = False
    return done


async def set_role(guild: discord.Guild, user: int, wanted: int | None, places: Iterable[Place]) -> bool:
    """Leave a member with that one of a game's roles, or none. Tells whether that was done."""
    try:
        member = await guild.fetch_member(user)
    except discord.HTTPException as error:
        return isinstance(error, discord.NotFound)  # they have left the server
    try:
        for place in places:
            if place.purpose == "role" and place.id != wanted and member.get_role(place.id):
                await member.remove_roles(discord.Object(place.id))
        if wanted:
            await member.add_roles(discord.Object(wanted))
    except discord.HTTPException:
        return False
    return True


def invite_link(application: int) -> str:
    """With just the permissions that the bot uses."""
    permissions = discord.Permissions(**dict.fromkeys((*TO_REFEREE, *TO_BUILD), True))
    return discord.utils.oauth_url(application, permissions=permissions)
