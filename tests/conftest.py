import asyncio
import gc
import io
import logging
import pickle

import pytest
import simcord
from discord import app_commands

from bot.core.engine.current_states import CurrentStates
from bot.core.workers.process import WorkerProcess
from tests.club import Club
from tests.simcord_shims import SETTLE_SECONDS, fix_history, fix_pins, fix_waits

fix_history()
fix_pins()
fix_waits()


def pytest_collection_finish():
    """Keep the garbage collector from walking every loaded module again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


class _Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.messages = []

    def emit(self, record):
        self.messages.append(self.format(record))


@pytest.fixture(autouse=True)
def logged_errors():
    """An error in the bot's log, such as a message that does not format, fails the test unless it clears this list."""
    handler, logger = _Errors(), logging.getLogger("bot")
    logger.addHandler(handler)
    yield handler.messages
    logger.removeHandler(handler)
    assert handler.messages == []


@pytest.fixture(scope="session", autouse=True)
def translate_each_command_once():
    """discord.py asks for each name in all of Discord's languages, which is a third of the time of a short test."""
    translate, translated = app_commands.Command.get_translated_payload, {}

    async def translate_once(command, tree, translator):
        if command.qualified_name not in translated:
            translated[command.qualified_name] = await translate(command, tree, translator)
        return translated[command.qualified_name]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(app_commands.Command, "get_translated_payload", translate_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def check_remembered_states():
    """The bot remembers states, whole or in part. Each one must be just what a restart would have decoded."""
    load, last_checked = CurrentStates.load, [None]

    def load_and_check(current, body, format):
        state = load(current, body, format)
        if current._growing and state is not last_checked[0]:
            last_checked[0] = state
            assert _with_types(state) == _with_types(current._codec.load(body, format))
        return state

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(CurrentStates, "load", load_and_check)
        yield


def _with_types(value):
    """Unlike `==`, these bytes tell a `str` from its subclass, and a hex from a plain tuple."""
    file = io.BytesIO()
    pickler = pickle.Pickler(file)
    pickler.fast = True  # An object that occurs twice is written twice.
    pickler.dump(value)
    return file.getvalue()


@pytest.fixture(scope="session")
def shared_paint():
    """`WorkerProcess.paint` on one real process for all tests, since a new one takes seconds to load matplotlib.

    Most tests begin with the same map, so each different picture is drawn only once.
    """
    process, paint, drawn = WorkerProcess(), WorkerProcess.paint, {}

    async def paint_once(_, *picture):
        if picture not in drawn:
            drawn[picture] = await paint(process, *picture)
        return drawn[picture]

    yield paint_once
    asyncio.run(process.close())


@pytest.fixture
async def club(request, tmp_path, monkeypatch, shared_paint):
    """The real bot on a simulated server, with a real database file. Most bots share one real drawing process."""
    if not request.node.get_closest_marker("own_drawing_process"):
        monkeypatch.setattr(WorkerProcess, "paint", shared_paint)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STAVKA_DB", str(tmp_path / "stavka.db"))
    club = Club(tmp_path / "stavka.db")
    env = simcord.Env(club.new_bot(), settle_timeout=SETTLE_SECONDS)
    try:
        await env.start()
        club.open(env)
        yield club
    finally:
        await env.shutdown()
        await club.bot.close()
    assert len(env.errors) == club.expected_errors, env.errors
