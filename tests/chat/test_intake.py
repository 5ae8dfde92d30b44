"""Orders that reach many games at the same moment."""

import asyncio
from types import SimpleNamespace

from discord.utils import utcnow

from bot.chat import intake
from bot.games.campaign.stock import load_scenario
from tests.fake_discord import CHANNEL, COMMANDER, open_referee, start_campaign

ORDER = "П1 Ч12;К27 -> Ч12;К28"


def order_in(channel):
    return SimpleNamespace(
        id=channel,
        channel=SimpleNamespace(id=channel),
        author=SimpleNamespace(id=COMMANDER, display_name="Иван"),
        guild=None,
        content=ORDER,
        created_at=utcnow(),
        attachments=[],
        message_snapshots=[],
    )


async def test_only_a_few_are_judged_at_once_and_none_is_lost(tmp_path, monkeypatch):
    async with open_referee(tmp_path / "stavka.db") as referee:
        channels = range(CHANNEL, CHANNEL + 20)
        games = {await start_campaign(referee, load_scenario("demo"), channel): channel for channel in channels}
        judge, being_judged, counts = referee.judge_message, set(), []

        async def judge_and_count(game_id, act, *, doubts):
            being_judged.add(game_id)
            counts.append(len(being_judged))
            await judge(game_id, act, doubts=doubts)
            being_judged.remove(game_id)

        monkeypatch.setattr(referee, "judge_message", judge_and_count)
        messages = intake.Intake(None, referee, None, None)
        messages._caught_up.update(games)
        await asyncio.gather(*(messages.take_message(game, order_in(channel)) for game, channel in games.items()))

        assert max(counts) == intake._MESSAGES_AT_ONCE < len(games)
        assert [(await referee.snapshot(game)).last_entry.text for game in games] == [ORDER] * len(games)
