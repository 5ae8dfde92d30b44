"""A change of format, made for real: the toy game renamed its fields after tests/fixtures/toy was written."""

import json
import lzma
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from bot.core.actions import export_and_import, gm, orders
from bot.core.engine import exports, imports, journal_pages
from bot.core.engine.storage import GameStorage
from bot.core.stored_formats import Codec, NewerFormat
from bot.core.text.buttons import Confirm, RollBack
from bot.core.text.posts import POSTS, PictureKind, Post
from db.connection import Database, StorageDamaged
from rules.protocol import Refusal
from tests.core.refereed_game import GM, RefereedGame, payload, text_of
from tests.toy import DUEL, Command, Event, Setup, State, renaming

FORMAT_1 = Path(__file__).parents[1] / "fixtures" / "toy"
BEFORE_STRIKE, AFTER_STRIKE = 1, 2
"""The ids of the fixture's two games. In the first, red has a private draft of its strike. The second rolled a 4."""


@pytest.fixture
async def old(tmp_path):
    """Today's referee on the games of format 1."""
    file = tmp_path / "stavka.db"
    file.write_bytes(lzma.decompress((FORMAT_1 / "database.xz").read_bytes()))
    database = await Database.open(file)
    game = RefereedGame(database)
    await game.start_referee()
    game.id = AFTER_STRIKE
    yield game
    await database.close()


def old_export():
    """The export of the first game."""
    return exports.read(lzma.decompress((FORMAT_1 / "export.xz").read_bytes()))


async def user_of(game, seat):
    (user,) = (await game.snapshot()).view().users(seat)
    return user


async def test_the_setup_and_the_state_are_upgraded(old):
    game = await old.snapshot()
    assert game.setup == Setup(allowed_signs=("sword", "shield", "axe"))
    assert game.view().state == State(picks={"red": "axe", "blue": "sword"}, strike_roll=4)


async def test_old_events_are_upgraded_and_keep_their_audience(old):
    game, entry = await old.snapshot(), await old.store.entry(old.id, 2)
    assert "you hold axe" in journal_pages.describe(game, entry, ["red"], brief=False)
    assert journal_pages.known_events(game, entry, ["blue"]) == [Event(message="red has sealed a pick")]


async def test_an_old_question_can_be_confirmed(old):
    old.id = BEFORE_STRIKE
    (question,) = (await old.snapshot()).questions
    await old.do(await user_of(old, "red"), orders.confirm, Confirm(question.id, 0))
    assert (await old.snapshot()).view().state.strike_roll in range(1, 7)


async def test_the_game_goes_on_in_the_new_format_and_its_old_rows_stay_as_they_were(old):
    before = await old.entries()
    await old.wait(hours=1)
    *kept, new = await old.entries()
    assert kept == before
    assert (before[-1].format, new.format) == (1, 2)
    assert json.loads(new.state) == {"picks": {"red": "axe", "blue": "sword"}, "strike_roll": 4, "damage": 4}


async def test_a_rollback_goes_back_to_an_old_state(old):
    user = await user_of(old, "gm")
    preview = await old.do(user, gm.preview_rollback, 2, "зря")
    await old.do(user, gm.roll_back, payload(preview, "Откатить", RollBack))
    assert (await old.snapshot()).view(["red"]).state == State(picks={"red": "axe"})


async def test_an_export_of_old_rows_is_all_in_the_new_format(old):
    (data,) = (await old.do(GM, export_and_import.export_game)).files.values()
    export = exports.read(data)
    strike = export.entries[-1]
    assert export.format == 2
    assert export.setups == [{"allowed_signs": ["sword", "shield", "axe"]}]
    assert strike.command == [{"kind": "strike", "sign": ""}]
    assert strike.events == [{"event": {"message": "a blow of 4 is coming"}, "audience": None}]
    assert strike.state["strike_roll"] == 4


async def test_an_old_export_is_imported_and_goes_on(no_game):
    checked = imports.check(old_export(), no_game.referee.adapters)
    game = await no_game.referee.import_game(no_game.act(GM), checked, no_game.location())
    no_game.id = game.id
    assert {entry.format for entry in await no_game.entries()} == {2}
    assert game.view().state == State(picks={"red": "shield", "blue": "sword"})
    assert "endure: damage" in text_of(await no_game.wait(hours=1))


async def test_an_export_from_a_later_version_is_refused(no_game):
    later = old_export().model_copy(update={"format": 3})
    with pytest.raises(Refusal, match="export-too-new"):
        imports.check(later, no_game.referee.adapters)


async def test_a_rename_without_its_upgrade_fails_aloud(old):
    await old.start_referee([replace(DUEL, storage=GameStorage(Setup, State, Command, Event))])
    with pytest.raises(StorageDamaged, match="signs"):
        await old.snapshot()


@dataclass(frozen=True)
class Titled:
    title: str


@dataclass(frozen=True)
class Captioned:
    caption: str


TWICE_RENAMED = Codec(Captioned, [renaming("title", "heading"), renaming("heading", "caption")])


@pytest.mark.parametrize(("body", "format"), [('{"title":"a"}', 1), ('{"heading":"a"}', 2), ('{"caption":"a"}', 3)])
def test_data_gets_the_upgrades_since_its_own_format_in_order(body, format):
    assert TWICE_RENAMED.load(body, format) == Captioned("a")


def test_data_from_a_later_version_is_not_guessed_at():
    with pytest.raises(NewerFormat):
        TWICE_RENAMED.load('{"caption":"a"}', 4)


def test_a_waiting_posts_scene_keeps_its_own_format():
    picture = PictureKind("toy/board", Codec(Titled), "old.module:paint").picture(Titled("a"), "a.png", "")
    stored = POSTS.store(Post("text", picture))
    assert "old.module" not in stored.body
    waiting = POSTS.load(*stored).picture
    assert TWICE_RENAMED.load(waiting.scene, waiting.format) == Captioned("a")


async def test_a_saved_roster_keeps_its_own_format(no_game):
    await no_game.store.save_rosters(GM, "toy", {"old": Codec(Titled).store(Titled("a"))})
    await no_game.store.save_rosters(GM, "toy", {"new": TWICE_RENAMED.store(Captioned("b"))})
    saved = await no_game.store.saved_rosters(GM, "toy")
    assert [TWICE_RENAMED.load(*stored) for stored in saved.values()] == [Captioned("b"), Captioned("a")]
