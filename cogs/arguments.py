"""Autocompletion for the campaign's commands. It works from the public view."""

from collections.abc import Callable, Coroutine
from typing import Any

import discord
from discord import app_commands

from bot.client import Stavka
from bot.games.campaign import names
from rules.campaign.position import Position

Suggestions = list[app_commands.Choice[str]]
_MOST = 25


def _suggest(listing: names.Listing) -> Callable[[discord.Interaction[Stavka], str], Coroutine[Any, Any, Suggestions]]:
    async def suggest(interaction: discord.Interaction[Stavka], typed: str) -> Suggestions:
        game = interaction.client.desk.game_at(interaction)
        if game is None:
            return []
        outlook = (await interaction.client.referee.look(game)).outlook()
        found = names.matching(listing(Position(outlook.setup, outlook.view)), typed)
        return [app_commands.Choice(name=label[:100], value=key) for key, label in found.items()][:_MOST]

    return suggest


armies = _suggest(names.armies)
sides = _suggest(names.sides)
outcomes = _suggest(names.outcomes)
formats = _suggest(names.formats)
battles = _suggest(names.battles)
tokens = _suggest(names.tokens)
hideouts = _suggest(names.hideouts)
