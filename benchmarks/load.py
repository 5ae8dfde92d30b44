"""Runs the real bot with many campaigns against a fake Discord: `python -m benchmarks.load [ROUNDS]`. Linux only.

First it measures the event loop's stalls while a tenth of the campaigns close a stage at one deadline. Then it measures
memory and stalls while the other campaigns get rounds of orders.
"""

import argparse
import asyncio
import tempfile
import time
from dataclasses import replace
from datetime import timedelta
from pathlib import Path
from random import Random

from discord.utils import utcnow

from benchmarks.many_campaigns import BOARDS, CAMPAIGNS, start_campaigns, varied_scenarios
from bot.core.engine.act import Act
from tests.crashes import query
from tests.fake_discord import CHANNEL, COMMANDER, ENEMY, FakeDiscord, open_referee, wait_until

ORDERS_TO_BATTLE = (
    (COMMANDER, "П1 -> Ч12;К28 -> Ч12;К29 атака"),
    (COMMANDER, "конец хода"),
    (ENEMY, "конец хода"),
)
"""These take the demo into a battle phase with one battle."""
ROUND_ORDERS = ("П1 Ч12;К28", "П1 оборона", "П2 оборона", "конец хода")
"""One order for each round. Each makes the bot draw a close-up or a map, and redraw the pinned map."""
TIME_TO_START = timedelta(seconds=40)
"""The deadline is this far ahead, so that it falls after the bot has started and caught up."""


async def measure(database, rounds, campaigns):
    """Prepare the database, start the bot on it, and print both measurements."""
    boards, closing = min(BOARDS, campaigns), campaigns // 10
    due = await prepare(database, campaigns, boards, closing)
    async with FakeDiscord().running() as discord:
        bot = await discord.spawn_bot(database, "benchmarks.serve_with_stall_timer")
        try:
            await asyncio.sleep((due - utcnow()).total_seconds() - 1)
            assert discord.sockets, "the bot has not started in time for the deadline"
            await measure_deadline(database, bot, due, closing)

            print(f"{campaigns} campaigns on {boards} boards, the bot and its drawing process together:")
            for number in range(1, rounds + 1):
                await measure_round(database, discord, bot, number, campaigns - closing)
        finally:
            bot.terminate()
            await bot.wait()


async def prepare(database, campaigns, boards, closing):
    """Start the campaigns. The last `closing` get a battle that one deadline will settle by dice. Returns its time."""
    scenarios = [
        replace(scenario, switches=replace(scenario.switches, unplayed_battle="dice"))
        for scenario in varied_scenarios(boards)
    ]
    async with open_referee(database) as referee:
        game_ids = await start_campaigns(referee, scenarios, campaigns)
        for game_id in game_ids[-closing:]:
            for number, (user, text) in enumerate(ORDERS_TO_BATTLE, 1):
                await referee.judge_message(game_id, Act(f"message:{number}", utcnow(), user, "Иван", text, number))
            snapshot = await referee.snapshot(game_id)
            assert snapshot.view().state.phase == "battles"
    query(database, "UPDATE outbox SET body = NULL")  # The posts so far are not to be sent.
    due = utcnow() + TIME_TO_START
    query(database, "UPDATE deadlines SET due = ?, remind = NULL WHERE game >= ?", due.isoformat(), game_ids[-closing])
    return due


async def measure_deadline(database, bot, due, closing):
    """Print how long the stages take to close and to be posted, and the longest stall meanwhile."""
    await longest_stall(bot)  # This discards the stalls of starting up.
    closed_stages = "SELECT 1 FROM journal WHERE source LIKE 'deadline:%' AND rolls != '[]'"
    await wait_until(lambda: len(query(database, closed_stages)) == closing, every=0.5)
    closed_after = (utcnow() - due).total_seconds()
    await wait_until(lambda: outbox_is_empty(database), seconds=3600, every=0.5)
    posted_after = (utcnow() - due).total_seconds()
    print(f"{closing} stages closed in {closed_after:.0f} s, and were posted in {posted_after:.0f} s.")
    print(f"Longest stall: {await longest_stall(bot)}", flush=True)


async def measure_round(database, discord, bot, number, campaigns):
    """Send one order to each of the first campaigns, wait for all the replies, and print the memory and the stall."""
    text = ROUND_ORDERS[number - 1]
    start = time.perf_counter()
    for channel in Random(number).sample(range(CHANNEL, CHANNEL + campaigns), campaigns):
        await discord.say(text, channel=channel)

    def all_answered():
        played = query(database, "SELECT 1 FROM journal WHERE text = ? AND game <= ?", text, campaigns)
        return len(played) == campaigns and outbox_is_empty(database)

    await wait_until(all_answered, seconds=3600, every=0.5)
    memory = f"{megabytes(bot.pid, 'VmRSS'):.0f} MB, peak {megabytes(bot.pid, 'VmHWM'):.0f} MB"
    print(f"round {number}: {campaigns} orders in {time.perf_counter() - start:.0f} s, {memory}")
    print(f"Longest stall: {await longest_stall(bot)}", flush=True)


def outbox_is_empty(database):
    """Whether every post has been sent."""
    return not query(database, "SELECT 1 FROM outbox WHERE body NOT NULL LIMIT 1")


async def longest_stall(bot):
    """Ask the bot's timer for the longest stall since it was last asked."""
    bot.stdin.write(b"\n")
    async for line in bot.stdout:
        if line.startswith(b"stall"):
            return line.decode().removeprefix("stall").strip()
    raise ChildProcessError("the bot has stopped")


def megabytes(pid, field):
    """One of the memory counters in /proc/PID/status, summed over a process and its children."""
    process = Path(f"/proc/{pid}")
    status = dict(line.split(":", 1) for line in (process / "status").read_text().splitlines())
    kibibytes, _unit = status[field].split()
    total = int(kibibytes) * 1024 / 1e6
    for thread in (process / "task").iterdir():
        for child in (thread / "children").read_text().split():
            total += megabytes(child, field)
    return total


def main():
    """Run the benchmark in a temporary folder."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rounds", nargs="?", type=int, choices=range(len(ROUND_ORDERS) + 1), default=len(ROUND_ORDERS))
    parser.add_argument("--campaigns", type=int, default=CAMPAIGNS, help="at least 10")
    options = parser.parse_args()
    if options.campaigns < 10:
        parser.error("--campaigns must be at least 10")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder) / "stavka.db", options.rounds, options.campaigns))


if __name__ == "__main__":
    main()
