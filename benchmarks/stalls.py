"""Measures how long the costliest actions hold the event loop on the largest board: `python -m benchmarks.stalls`."""

import asyncio
import gc
import tempfile
from dataclasses import replace
from pathlib import Path

from benchmarks.growth import watching_the_loop
from bot.core.actions import orders, overview
from bot.core.text import morphology
from bot.games.campaign.actions import map_and_digest, tokens
from bot.games.campaign.adapter import CAMPAIGN
from bot.games.campaign.files.map_generator import generate
from bot.games.campaign.stock import load_scenario
from db.connection import Database
from db.records import SeatHolder
from rules.campaign import commands as c
from rules.campaign.reading.spelling import hex_label
from tests.big_club import play
from tests.core.refereed_game import FIRST, SECOND, RefereedGame

SIZE = 100


async def start(database):
    """The classic campaign on a generated board, with long names, deployed by lot, at the Guard's first turn."""
    game = RefereedGame(database)
    board = generate(SIZE, SIZE, seed=1)
    first, *others = board.cities
    cities = (first, *(replace(city, name=f"Новая Башня {city.name}") for city in others))
    scenario = replace(load_scenario("classic"), board=replace(board, cities=cities))
    staffs = [SeatHolder("guard", "commander", FIRST, "Иван"), SeatHolder("chaos", "commander", SECOND, "Пётр")]
    await game.start_referee()
    await game.create(CAMPAIGN, scenario, staffs)
    state = await play(game, c.Start("imperium"))
    while state.phase != "turn":
        state = await play(game, c.EndPhase())
    return game, scenario.board, state


async def measure(folder):
    """Print each action's time, and its longest stall."""
    database = await Database.open(folder / "stavka.db")
    try:
        game, board, state = await start(database)
        start_hex = state.tokens["П1"].at
        far = hex_label("ru", max(board.passable, key=start_hex.distance))
        city = max(board.cities, key=lambda each: start_hex.distance(each.at)).name
        morphology.load_dictionary()
        gc.collect()
        gc.freeze()  # The bot does both, once it has started.
        texts = [f"П1 {far}", f"П1 маршем к городу {city}", f"все идут к {far}", "П1 атакует ХП1", "П1 иди к ХП1"]
        actions = {"three clear orders": game.say(FIRST, "П2 удержание\nД2 оборона\nД3 оборона")}
        texts.append("привет всем, ok, играем завтра?")
        actions |= {text: game.say(FIRST, text) for text in texts}
        actions |= {
            "/order": game.do(FIRST, orders.try_order, f"Б1 марш {far}"),
            "/token П1": game.do(FIRST, tokens.show_token, "П1"),
            "/token Д1": game.do(FIRST, tokens.show_token, "Д1"),
            "/token ХО1": game.do(SECOND, tokens.show_token, "ХО1"),
            "/map": game.do(FIRST, map_and_digest.show_map, None, city),
            "/status": game.do(FIRST, overview.status),
            "the end of the turn": play(game, c.EndPhase()),
        }
        for name, work in actions.items():
            _, seconds, stall = await watching_the_loop(work)
            print(f"{name:32}{seconds * 1000:6.0f} ms, with a stall of {stall * 1000:.0f} ms", flush=True)
        assert await game.orders(), "the clear orders were not accepted"
    finally:
        await database.close()


def main():
    """Run the benchmark in a temporary folder."""
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder)))


if __name__ == "__main__":
    main()
