"""Players: `/join`, `/record`, `/battle`, and the way from a battle's card to a confirmed report."""

from dataclasses import replace

import discord
from discord import app_commands
from discord.ext import commands

from bot.chat.calls import Call
from bot.chat.intake import act_of
from bot.chat.render import Press
from bot.client import Stavka
from bot.core.posts import Button, Field, Form, Menu, Post
from bot.core.table import Table
from bot.games.campaign import forms, names
from bot.games.campaign.kit import campaign_of, position_of, side_of
from bot.games.campaign.paperwork import Clerk
from cogs import arguments
from rules.campaign import battles, players
from rules.campaign import commands as c
from rules.campaign.position import Position
from rules.campaign.records import Pairing, Player
from rules.protocol import ANYONE, Refusal

_LISTED = 10


class Players(commands.Cog):
    battle = app_commands.Group(name="battle", description="…")

    def __init__(self, bot: Stavka) -> None:
        self.bot = bot
        bot.intake.file_takers.append(self.take_photos)
        bot.desk.forms |= {"losses": _losses_form, "dispute": _dispute_form}
        bot.desk.handlers |= {
            "challenge": self.pick_format,
            "format": self.pick_opponent,
            "propose": self.propose,
            "games": self.games,
            "accept": lambda call, n: call.play(ANYONE, lambda _: c.Accept(call.user, int(n))),
            "withdraw": lambda call, n: call.play(ANYONE, lambda _: c.Withdraw(call.user, int(n))),
            "report": self.pick_winner,
            "reported": self.report,
            "agree": self.answer,
            "disputed": self.answer,
            "photos": self.photos,
        }

    @app_commands.command()
    @app_commands.autocomplete(side=arguments.sides)
    async def join(self, interaction: discord.Interaction, side: str, town: app_commands.Range[str, 1, 40]) -> None:
        async with self.bot.desk.call(interaction) as call:

            def join(table: Table) -> c.Join:
                wanted, own = names.find(names.sides, position_of(table), side), side_of(table, call.user)
                if own not in (None, wanted):
                    raise Refusal("other-side", side=own)
                return c.Join(Player(call.user, call.act.name, wanted, " ".join(town.split())))

            await call.play(ANYONE, join)

    @app_commands.command()
    async def record(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async with self.bot.desk.call(interaction) as call:
            outlook, user = campaign_of(await call.look()), player.id if player else call.user
            if user not in outlook.view.players:
                raise Refusal("nobody-to-expel" if player else "not-a-player")
            await call.answer(Clerk(outlook).record(user))

    @battle.command()
    @app_commands.autocomplete(battle=arguments.battles, format=arguments.formats)
    async def challenge(
        self,
        interaction: discord.Interaction,
        battle: str | None = None,
        format: str | None = None,
        opponent: discord.User | None = None,
        size: app_commands.Range[int, 1, 100_000] | None = None,
    ) -> None:
        async with self.bot.desk.call(interaction) as call:
            table = await call.look()
            position = position_of(table)
            number = names.find_battle(position, battle)
            if call.user not in position.state.players and table.playing_seat(call.user) and not (format or opponent):
                await call.play(None, lambda _: c.Challenge(number))  # a staff offers in its side's name
                return
            key = names.find(names.formats, position, format or position.numbers.dice_game_format)
            await call.play(
                ANYONE, lambda _: c.Propose(call.user, number, key, size, (opponent.id,) if opponent else ())
            )

    @battle.command(name="games")
    async def list_games(self, interaction: discord.Interaction) -> None:
        async with self.bot.desk.call(interaction) as call:
            await self.games(call, "")

    async def games(self, call: Call, battle: str) -> None:
        """The user's unfinished games, then the challenges that they could take."""
        clerk = Clerk(campaign_of(await call.look()))
        position, player = clerk.position, players.enrolled(clerk.position, call.user)
        live = position.live_pairings(position.battle(int(battle)) if battle else None)
        own = [pairing for pairing in live if player.id in pairing.players]
        offered = [pairing for pairing in live if pairing not in own and _has_room(position, pairing, player)]
        await call.answer(
            *map(clerk.pairing, (own + offered)[:_LISTED]) if own or offered else [Post(call.words("no-games"))]
        )

    async def pick_format(self, call: Call, battle: str) -> None:
        position = position_of(await call.look())
        players.enrolled(position, call.user)
        battles.require_signup(position)
        allowed = battles.allowed_formats(position, position.battle(int(battle))).items()
        options = tuple(
            (key, call.words("format-option", name=f.name, score=f.points, size=f.size)) for key, f in allowed
        )
        await call.answer(
            Post(call.words("pick-format"), menus=(Menu(call.words("menu-format"), "format", battle, options),))
        )

    async def pick_opponent(self, call: Call, battle: str) -> None:
        key, words = call.picked[0], call.words
        position = position_of(await call.look())
        players.enrolled(position, call.user)
        chosen = battles.format_of(position, key)
        menu = Menu(
            words("menu-opponent", grand=chosen.grand), "propose", f"{battle}/{key}", picks=15 if chosen.grand else 1
        )
        button = Button(words("button-open-challenge"), "propose", f"{battle}/{key}", "primary")
        await call.answer(
            Post(words("pick-opponent", name=chosen.name, grand=chosen.grand), menus=(menu,), buttons=(button,))
        )

    async def propose(self, call: Call, argument: str) -> None:
        battle, _, key = argument.partition("/")
        await call.play(ANYONE, lambda _: c.Propose(call.user, int(battle), key, None, tuple(map(int, call.picked))))

    async def pick_winner(self, call: Call, number: str) -> None:
        table = await call.look()
        _require_reporter(table, call.user, number)
        await call.answer(forms.winner_buttons(table.outlook(), "report-how", "losses", number))

    async def report(self, call: Call, argument: str) -> None:
        number, _, winner = argument.partition("/")
        table = await call.look()
        _require_reporter(table, call.user, number)
        losses = forms.read_losses(position_of(table), call.filled)
        photos = await self.bot.desk.studio.develop(call.uploads)
        report = c.Report(call.user, int(number), None if winner == names.DRAW else winner, losses, tuple(photos))
        async with call.sitting() as table:
            table.sheet.new_photos |= photos
            table.play(call.act, ANYONE, report)
        filed = players.live_pairing(position_of(table), report.pairing).status == "filed"
        await call.answer(Post(call.words("report-taken", filed=filed)))

    async def answer(self, call: Call, argument: str) -> None:
        number, filing = map(int, argument.split("/"))
        objection = call.filled.get("reason")
        if objection is not None and not objection.strip():
            raise Refusal("needs-reason")
        await call.play(ANYONE, lambda _: c.Answer(call.user, number, filing, objection))

    async def photos(self, call: Call, number: str) -> None:
        clerk = Clerk(campaign_of(await call.look()))
        pairing = next((pairing for pairing in clerk.position.state.pairings if pairing.number == int(number)), None)
        if pairing is None:
            raise Refusal("expired")
        await call.answer(Post(clerk.title(pairing), photos=pairing.photos))

    async def take_photos(self, game: int, message: discord.Message, replied: discord.Message) -> None:
        """Photos in reply to the bot belong to the game of that post or, if it has none, to their author's only one."""
        act, referee = replace(act_of(message), source=f"photos:{message.id}", text=""), self.bot.referee
        table, author = await referee.look(game), message.author.id
        if table.over or table.sheet.game.kind != "campaign" or await referee.store.answered(game, act.source):
            return
        own = [p.number for p in position_of(table).live_pairings() if author in p.players and p.status != "open"]
        if about := _pairings_in(replied):
            own = [number for number in own if number in about]
        if not own:
            return
        try:
            if len(own) > 1:
                raise Refusal("which-game")
            photos = await self.bot.desk.studio.develop(message.attachments)
            async with referee.sitting(game, act) as table:
                table.sheet.new_photos |= photos
                table.play(act, ANYONE, c.AddPhotos(author, own[0], tuple(photos)))
        except Refusal as refusal:
            async with referee.aside(game) as table:
                table.post([Post("❌ " + table.kit.explain(table.outlook(), refusal), reply_to=message.id)])
                table.sheet.new_answers.append(act.source)


def _pairings_in(message: discord.Message) -> set[int]:
    """The games that a post's buttons are about."""
    ids = [getattr(item, "custom_id", "") for row in message.components for item in getattr(row, "children", ())]
    presses = filter(None, (Press.parse(custom_id or "") for custom_id in ids))
    return {int(p.argument.partition("/")[0]) for p in presses if p.action in ("report", "withdraw", "agree", "photos")}


def _has_room(position: Position, pairing: Pairing, player: Player) -> bool:
    if position.scenario.formats[pairing.format].grand:
        return pairing.status in ("open", "agreed") and pairing.game is None
    return pairing.status == "open" and not players.team(position, pairing, player.side)


def _own_game(table: Table, user: int, argument: str) -> tuple[Position, Player, Pairing]:
    position = position_of(table)
    pairing = players.live_pairing(position, int(argument.partition("/")[0]))
    player = players.enrolled(position, user)
    if user not in pairing.players:
        raise Refusal("not-your-game", pairing=pairing.number)
    return position, player, pairing


def _require_reporter(table: Table, user: int, argument: str) -> None:
    """Nobody fills in a form only to be refused."""
    players.require_reportable(*_own_game(table, user, argument))


def _losses_form(table: Table, user: int, argument: str) -> Form:
    _require_reporter(table, user, argument)
    photos = Field("photos", table.words("field-photos"), table.words("field-photos.hint"), "photos")
    return Form(table.words("form-report"), "reported", argument, (*forms.loss_fields(table.outlook()), photos))


def _dispute_form(table: Table, user: int, argument: str) -> Form:
    players.require_answerable(*_own_game(table, user, argument), int(argument.partition("/")[2]))
    return Form(table.words("form-dispute"), "disputed", argument, (forms.reason_field(table.words),))


async def setup(bot: Stavka) -> None:
    await bot.add_cog(Players(bot))
