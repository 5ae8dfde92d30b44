"""`/campaign`: making a campaign, naming its staffs and starting it, by command or from the checklist."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.calls import Call
from bot.chat.commands import choices
from bot.chat.premises import Premises, set_role
from bot.client import Stavka
from bot.core.posts import Button, Menu, Post
from bot.core.table import Table
from bot.core.text import plain
from bot.games.campaign import names, reports
from bot.games.campaign.kit import CampaignKit, position_of
from bot.games.campaign.scenarios import STOCK, load_scenario
from cogs import arguments
from db.records import Holder
from rules.campaign.commands import Start
from rules.protocol import GM, Refusal

Rank = Literal["commander", "deputy", "gm"]


class Founding(commands.GroupCog, group_name="campaign"):
    def __init__(self, bot: Stavka) -> None:
        self.bot = bot
        bot.desk.handlers |= {
            "staff": self.staff_menu,
            "commander": lambda call, army: self.pick(call, army, "commander"),
            "deputy": lambda call, army: self.pick(call, army, "deputy"),
            "computer": self.hand_to_computer,
            "start": lambda call, _: self.begin(call, None),
        }

    @app_commands.command()
    @app_commands.choices(scenario=choices("scenario", *STOCK), channels=choices("channels", "create", "here"))
    async def new(
        self,
        interaction: discord.Interaction,
        scenario: str = "classic",
        channels: str = "create",
        title: app_commands.Range[str, 1, 60] | None = None,
    ) -> None:
        async with self.bot.desk.call(interaction) as call:
            if interaction.guild is None or not interaction.permissions.manage_guild:
                raise Refusal("manager-only")
            setup = load_scenario(scenario)
            title = " ".join((title or "").split()) or setup.name
            premises = Premises(interaction.guild, title, call.words)
            teams = {key: side.name for key, side in setup.sides.items()}
            if channels == "here":
                await self.bot.referee.require_free(interaction.channel_id or 0)
                await premises.adopt(interaction.channel, teams)
            else:
                await premises.build(teams)
            try:
                table = await self.bot.referee.create(
                    call.act,
                    CampaignKit.name,
                    setup,
                    guild=interaction.guild.id,
                    title=title,
                    places=premises.places,
                    cursor=interaction.id,
                )
            except Exception:
                await premises.demolish()
                raise
            await call.answer(Post(call.words("campaign-created", channel=f"<#{table.orders_channel}>")))

    @app_commands.command()
    @app_commands.autocomplete(army=arguments.armies)
    async def staff(
        self, interaction: discord.Interaction, army: str, commander: discord.User, deputy: discord.User | None = None
    ) -> None:
        async with self.bot.desk.call(interaction) as call:
            async with call.sitting() as table:
                army, before = _army(call, table, army), list(table.sheet.holders)
                named = [_holder(army, "commander", commander), *([_holder(army, "deputy", deputy)] if deputy else [])]
                table.seat(call.act, army, named)
            await _report(call, table, army, before)

    @app_commands.command()
    @app_commands.autocomplete(army=arguments.armies)
    async def computer(self, interaction: discord.Interaction, army: str) -> None:
        async with self.bot.desk.call(interaction) as call:
            await self.hand_to_computer(call, army)

    @app_commands.command()
    async def gm(self, interaction: discord.Interaction, user: discord.User) -> None:
        async with self.bot.desk.call(interaction) as call:
            async with call.sitting() as table:
                table.require_seat(call.act.user, GM)
                others = [holder for holder in table.sheet.holders if holder.seat == GM and holder.user != user.id]
                table.seat(call.act, GM, [*others, _holder(GM, "gm", user)])
            await call.answer(Post(call.words("done")))

    @app_commands.command()
    @app_commands.autocomplete(first=arguments.sides)
    async def start(self, interaction: discord.Interaction, first: str | None = None) -> None:
        async with self.bot.desk.call(interaction) as call:
            await self.begin(call, first)

    async def begin(self, call: Call, first: str | None) -> None:
        def start(table: Table) -> Start:
            outlook = table.outlook()
            if missing := reports.unstaffed(outlook):
                raise Refusal("unstaffed", armies=tuple(map(reports.teller(outlook).army, missing)))
            return Start(first and names.find(names.sides, position_of(table), first))

        await call.play(GM, start)

    async def staff_menu(self, call: Call, army: str) -> None:
        table = await call.look()
        await call.answer(_staff_menu(table, _army(call, table, army)))

    async def pick(self, call: Call, army: str, rank: Rank) -> None:
        assert call.interaction.guild
        member = await call.interaction.guild.fetch_member(int(call.picked[0]))
        async with call.sitting() as table:
            army, before = _army(call, table, army), list(table.sheet.holders)
            kept = [h for h in before if h.seat == army and h.rank not in (rank, "computer") and h.user != member.id]
            table.seat(call.act, army, sorted([*kept, _holder(army, rank, member)], key=lambda holder: holder.rank))
        await _report(call, table, army, before)

    async def hand_to_computer(self, call: Call, army: str) -> None:
        async with call.sitting() as table:
            army, before = _army(call, table, army), list(table.sheet.holders)
            table.seat(call.act, army, [Holder(army, "computer", 0, call.words("computer"))])
        await _report(call, table, army, before)


def _army(call: Call, table: Table, typed: str) -> str:
    table.require_seat(call.act.user, GM)
    return names.find(names.armies, position_of(table), typed)


def _holder(seat: str, rank: Rank, user: discord.User | discord.Member) -> Holder:
    if user.bot:
        raise Refusal("bot-user", name=user.display_name)
    return Holder(seat, rank, user.id, user.display_name)


def _staff_menu(table: Table, army: str) -> Post:
    words = table.words
    return Post(
        words("staff-menu", staff=reports.staff_line(table.outlook(), army)),
        menus=tuple(Menu(words(f"menu-{rank}"), rank, army) for rank in ("commander", "deputy")),
        buttons=(Button(words("button-computer"), "computer", army),),
    )


async def _report(call: Call, table: Table, army: str, before: list[Holder]) -> None:
    """Move the side's role from the old staff to the new, and show the GM the result."""
    outlook, guild = table.outlook(), call.interaction.guild
    assert guild
    role, staff = outlook.place("role", outlook.setup.armies[army].side), outlook.users(army)
    people = {holder.user: holder.name for holder in (*before, *outlook.holders) if holder.seat == army and holder.user}
    posts = [_staff_menu(table, army) if call.in_place else Post(reports.staff_line(outlook, army))]
    for user, name in people.items():
        if role and not await set_role(guild, user, role if user in staff else None, outlook.places):
            posts.append(Post(call.words("role-failed", name=plain(name))))
    await call.answer(*posts)


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Founding(bot))
