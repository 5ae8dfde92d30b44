"""The channels of a campaign's matches: who may see them, how many there are, and when they close."""

import discord

from bot.chat.channels import PERMISSIONS
from tests.campaign.chat.players import card, member
from tests.club import DAY, menu
from tests.killteam.chat.players import HERE, Duel, agree_on_match, press, text_of


async def test_a_matchs_channel_copies_only_what_the_bot_may_set_and_stays_private(club):
    wide = discord.PermissionOverwrite(
        view_channel=True, manage_roles=True, mention_everyone=True, manage_webhooks=False
    )
    await club.start_campaign()
    anna, _ = await agree_on_match(club)
    server = club.bot.get_guild(club.guild.id)
    members = await server.create_role(name="Свои")
    await server.get_channel(club.channel.id).set_permissions(members, overwrite=wide)
    outsiders = await server.create_role(name="Чужие")
    await server.get_channel(club.channel.id).set_permissions(outsiders, view_channel=False)
    for role in server.me.roles:
        club.env.backend.edit_role(
            server.id, role.id, {"permissions": discord.Permissions(**dict.fromkeys(PERMISSIONS, True)).value}
        )
    await club.env.settle()
    await anna.click(card(club), label=HERE)
    made = server.get_channel(club.guild.channels["kill-team-1"].id)
    assert made.overwrites_for(members) == discord.PermissionOverwrite(view_channel=True)
    assert made.overwrites_for(outsiders) == discord.PermissionOverwrite(view_channel=False)


async def test_a_finished_matchs_channel_leaves_a_full_category_and_keeps_its_game(club, duel, monkeypatch):
    await club.start_campaign()
    category = await club.bot.get_guild(club.guild.id).create_category("Кампания")
    await club.bot.get_channel(club.channel.id).edit(category=category)
    await club.env.settle()
    anna, gleb = await agree_on_match(club)
    await anna.click(card(club), label=HERE)
    first = Duel(club, anna, gleb, club.guild.channels["kill-team-1"])
    await first.set_up("ploy", Режим="За столом: только")
    await gleb.click((await first.own(gleb, "Сдаться")).response, label="Да")

    monkeypatch.setattr("bot.chat.channels.MOST_IN_CATEGORY", 2)
    boris, dina = member(club, "Борис"), member(club, "Дина")
    await club.slash(boris, "join", side="imperium", town="Тверь")
    await club.slash(dina, "join", side="chaos", town="Омск")
    offer = (await dina.click(card(club), label=HERE)).response
    await dina.select(offer, [boris], custom_id=menu(offer, "Со")[0])
    await press(club, boris, "Принять вызов")
    await boris.click(card(club), label=HERE)
    assert {channel.name for channel in category.channels} == {club.channel.name, "kill-team-2"}
    assert "Анна" in text_of(await boris.slash(first.channel, "status"))


async def test_an_archived_matchs_read_only_channel_is_not_used_again(club, duel):
    await club.start_campaign()
    anna, _ = await agree_on_match(club)
    await anna.click(card(club), label=HERE)
    closed = club.guild.channels["kill-team-1"]
    offer = await club.gm.slash(closed, "campaign archive", reason="заново")
    await club.gm.click(offer.response, label="В архив")
    answer = text_of(await anna.click(card(club), label=HERE))
    assert "<#" in answer and closed.mention not in answer


async def test_archiving_a_campaign_ends_its_matches_and_no_others(club, duel):
    await club.start_campaign()
    anna, _ = await agree_on_match(club)
    await anna.click(card(club), label=HERE)
    await Duel(club, channel=club.guild.create_text_channel("дуэль")).new()
    offer = await club.gm.slash(club.channel, "campaign archive", reason="сезон окончен")
    assert text_of(await club.gm.click(offer.response, label="В архив")) == "Готово."
    assert club.rows("SELECT archived FROM games ORDER BY id") == [(1,), (1,), (0,)]
    channel = club.guild.channels["kill-team-1"]
    last = club.posts(channel=channel)[-1]
    assert "сезон окончен" in last.content
    assert text_of(await anna.slash(channel, "status")).endswith("Эта игра в архиве.")
    made = club.bot.get_channel(channel.id)
    assert made.overwrites_for(made.guild.default_role).send_messages is False
    await club.env.advance_time(3 * DAY)
    assert club.posts(last, channel) == []
