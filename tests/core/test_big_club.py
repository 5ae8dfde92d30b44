"""What a long season may cost, and that it comes back whole."""

import asyncio
import json
import threading
from dataclasses import replace

import pytest

from bot.core.actions import export_and_import, gm, journal
from bot.core.engine import exports, imports, orders
from bot.core.engine.current_states import CurrentStates
from bot.core.text.buttons import EndPhase, LogPage
from bot.games.campaign.actions import map_and_digest
from bot.games.campaign.adapter import CAMPAIGN
from bot.games.campaign.buttons import Digest
from bot.games.campaign.messages import live_posts
from bot.games.campaign.pictures import build_scene
from db.connection import Database, StorageFailed
from rules.campaign.game import Campaign
from rules.campaign.position import Position
from rules.protocol import Refusal
from tests.big_club import play_stage, start_season
from tests.core.refereed_game import FIRST, GM, RefereedGame


@pytest.fixture
async def season(tmp_path):
    database = await Database.open(tmp_path / "stavka.db")
    game = RefereedGame(database)
    await start_season(game, players=6)
    await play_stage(game, reports=2)
    yield game
    await database.close()


async def exported(season):
    """It is written in this process, so that a test can lower the limits."""
    game = await season.snapshot()
    journal = await season.store.packed_entries(game.id, game.last_entry.number)
    _, data = exports.write(game, journal, [await season.store.setup_of(game.id)])
    return data


async def test_an_order_stores_no_player_and_no_report_again(season):
    for order in ("П2 не преследовать", "П2 преследовать"):
        await season.say(FIRST, order)
    stored = await season.database.rows("SELECT state FROM journal WHERE text LIKE 'П2%'")
    assert len(stored) == 2
    assert min(len(state) for (state,) in stored) < 100


async def test_a_remembered_ending_gives_the_same_state_as_decoding_it_all(season):
    codec = CAMPAIGN.storage.states
    current = CurrentStates(codec, ("players", "pairings"))
    for entry in await season.entries():
        state = current.load(entry.state, entry.format)
        assert state == codec.load(entry.state, entry.format)
        for changed in (replace(state, stage=9), replace(state, players={}), replace(state, pairings=())):
            assert json.loads(current.dump(changed)) == json.loads(codec.dump(changed))


async def test_an_order_asks_who_is_awaited_once_before_it_and_once_after(season, monkeypatch):
    asked = count_calls(monkeypatch, Campaign, "awaited")
    await season.say(FIRST, "П2 не преследовать")
    assert len(asked) == 2


def count_calls(monkeypatch, owner, name):
    """A list that gets the arguments of each later call."""
    calls, function = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *arguments: calls.append(arguments) or function(*arguments))
    return calls


async def test_a_move_does_each_costly_step_once(season, monkeypatch):
    await season.say(FIRST, "П2 не преследовать")
    trips_to_database = count_calls(monkeypatch, season.database, "read")
    scenes = count_calls(monkeypatch, build_scene, "_token_marks")
    wordings = count_calls(monkeypatch, live_posts, "current")
    message = season.message(FIRST, "П2 оборона")
    await season.referee.judge_message(season.id, message)
    assert (len(trips_to_database), len(scenes), len(wordings)) == (2, 1, 1)
    (receipt,) = await season.deliver()
    assert receipt.picture


@pytest.mark.parametrize(
    ("texts", "in_thread"),
    [
        (["П2 оборона"], False),
        (["П2 Ч18;К21"], True),
        (["поставь П2 в оборону, пожалуйста"], True),
        (["П2 оборона" + " " * 200], True),
        (["Б1 Ч1;К1", "П2 оборона"], True),
    ],
)
async def test_only_a_short_clear_order_is_judged_on_the_event_loop(season, monkeypatch, texts, in_thread):
    threads, judge = [], orders.judge_message

    def judge_and_note_thread(*arguments, **options):
        threads.append(threading.current_thread())
        judge(*arguments, **options)

    monkeypatch.setattr(orders, "judge_message", judge_and_note_thread)
    for text in texts:
        assert await season.say(FIRST, text)
    assert (threads[-1] is not threading.current_thread()) == in_thread


async def test_the_ends_of_phases_are_played_off_the_event_loop(season, monkeypatch):
    threads, play = [], Campaign.play

    def play_and_note_thread(*arguments):
        threads.append(threading.current_thread())
        return play(*arguments)

    monkeypatch.setattr(Campaign, "play", play_and_note_thread)
    await season.say(FIRST, "конец хода")
    await season.do(GM, gm.end_named_phase, EndPhase((await season.snapshot()).open_prompts()[0].deadline.handle))
    await season.wait(days=30)
    assert len(threads) >= 3
    assert threading.current_thread() not in threads


async def test_a_state_that_was_just_written_is_not_decoded(season):
    current = CurrentStates(CAMPAIGN.storage.states, ("players", "pairings"))
    first, second = [CAMPAIGN.storage.state_of(entry) for entry in (await season.entries())[-2:]]
    bodies = [current.dump(first), current.dump(second)]
    assert current.load(bodies[0], CAMPAIGN.storage.format) is first
    assert current.load(bodies[1], CAMPAIGN.storage.format) is second


async def test_a_state_that_could_not_be_saved_is_not_played_on(season, monkeypatch):
    async def fail(record):
        raise StorageFailed

    message = season.message(FIRST, "П2 оборона")
    with monkeypatch.context() as patch, pytest.raises(StorageFailed):
        patch.setattr(season.store, "save", fail)
        await season.referee.judge_message(season.id, message)
    assert (await season.snapshot()).view().state.tokens["П2"].mode == "none"
    await season.judge(message)
    assert (await season.snapshot()).view().state.tokens["П2"].mode == "defence"


async def test_any_run_of_entries_is_unpacked_one_at_a_time_to_the_same_states(season):
    entries = await season.entries()
    for first in range(1, len(entries) + 1):
        run = await season.store.consecutive_entries(season.id, first, first + 9)
        assert next(run) == entries[first - 1]
        assert list(run) == entries[first : first + 9]


async def test_a_log_button_from_beyond_a_restored_journal_shows_the_newest_page(season):
    assert await season.do(GM, journal.log_page, LogPage(1000)) == await season.do(GM, journal.log, None)


async def test_looking_back_decodes_only_the_states_that_it_shows(season, monkeypatch):
    decoded, state_of = [], CAMPAIGN.storage.state_of
    monkeypatch.setattr(CAMPAIGN.storage, "state_of", lambda entry: decoded.append(entry.number) or state_of(entry))
    close_of_stage = (await season.snapshot()).last_entry.number
    await season.do(GM, journal.dice, 1)
    await season.do(GM, map_and_digest.digest, Digest(1))
    await season.do(GM, map_and_digest.show_map, 1, None)
    assert decoded == [close_of_stage] * 2


async def test_a_game_is_read_while_a_transaction_holds_it(season):
    async with season.referee.transaction(season.id, season.act(GM)) as held:
        held.notice(season.act(GM), "ещё не сохранено")
        async with asyncio.timeout(60):
            snapshot = await season.request(GM).snapshot()
        assert snapshot.last_entry.number == held.last_entry.number - 1


async def test_a_long_games_export_holds_changes_and_is_imported_with_the_same_states(season, monkeypatch):
    (whole,) = (await season.do(GM, export_and_import.export_game)).files.values()
    monkeypatch.setattr(exports, "_ROOM_FOR_WHOLE_STATES", 20_000)
    short = await exported(season)
    assert len(short) < len(whole) * 0.6
    states = [entry["state"] for entry in json.loads(whole)["entries"]]
    checked = imports.check_file(short, season.referee.adapters)
    game = await season.referee.import_game(season.act(GM), checked, season.location(channel=200))
    entries = await season.store.entries(game.id, range(len(states) + 1))
    assert [json.loads(entry.state) for entry in entries] == states
    assert (await season.referee.snapshot(game.id)).view().state == game.view().state


@pytest.mark.parametrize("limit", ["LARGEST_FILE", "LARGEST_UNPACKED", "_LONGEST_STATE"])
async def test_no_export_is_written_that_could_not_be_imported(season, monkeypatch, limit):
    monkeypatch.setattr(exports, limit, 1000)
    with pytest.raises(exports.ExportTooLarge):
        await exported(season)


async def test_changes_that_would_make_a_huge_state_are_refused(season):
    export = exports.read(await exported(season))
    export.entries[1].state_changes = [(0, 4000)] * 10_000
    with pytest.raises(Refusal, match="export-unreadable"):
        imports.check(export, season.referee.adapters)


async def test_a_scene_with_secrets_is_not_reused_for_everyone(season):
    game = await season.snapshot()

    def shows_cultists(view):
        scene = build_scene.map_scene(view.catalogue, Position(view.setup, view.state))
        return any(city.cultists for city in scene.cities)

    assert [shows_cultists(game.view(seats)) for seats in (["chaos"], [], ["chaos"], ["guard"])] == [
        True,
        False,
        True,
        False,
    ]
