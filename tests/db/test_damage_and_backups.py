"""Backups that are cut short or damaged, a live database that is damaged, and photos in the daily copies."""

import asyncio
import hashlib
import random
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.main import app
from db import backups
from tests.campaign.chat.players import agree, enrol, skip_maps
from tests.club import text_of
from tests.fake_discord import add_demo_campaign

PHOTO_SIZE = 300_000


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STAVKA_DB", str(tmp_path / "stavka.db"))
    skip_maps(monkeypatch)


@pytest.fixture
def database(tmp_path):
    asyncio.run(add_demo_campaign(tmp_path / "stavka.db"))
    return tmp_path / "stavka.db"


def stavka(*arguments):
    result = CliRunner().invoke(app, list(map(str, arguments)))
    return result.exit_code, result.output


def run(path, sql, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(sql, values).fetchall()


def ruin(path, table):
    """Overwrite the first page of a table under a running bot."""
    run(path, "PRAGMA wal_checkpoint(TRUNCATE)")
    ((page,),) = run(path, "SELECT rootpage FROM sqlite_master WHERE name = ?", table)
    run(path, "INSERT INTO meta VALUES ('a write', 'makes the bot read the file again')")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def add_photo(path, seed):
    jpeg = random.Random(seed).randbytes(PHOTO_SIZE)
    run(path, "INSERT INTO photos VALUES (1, ?, ?)", hashlib.sha256(jpeg).hexdigest()[:24], jpeg)


def photos(path):
    return run(path, "SELECT * FROM photos ORDER BY digest")


def test_a_bad_backup_is_refused_and_blamed(database):
    assert stavka("backup", "good.db")[0] == 0
    good, before = Path("good.db").read_bytes(), database.read_bytes()
    state = good.index(b'"phase"')
    cut_short = [good[:-missing] for missing in (1, 100, 4095, 4096, 5000)]
    for bad in (*cut_short, good[:state] + bytes(20) + good[state + 20 :], b"notes" * 100, b"x", b""):
        Path("bad.db").write_bytes(bad)
        code, output = stavka("restore", "bad.db")
        assert (code, "bad.db" in output, "choose another backup" in output) == (1, True, True), output
        assert "STAVKA_DB" not in output
    assert "STAVKA_DB" not in stavka("restore", "missing.db")[1]
    assert database.read_bytes() == before


def test_a_database_that_is_cut_short_is_not_backed_up(database):
    database.write_bytes(database.read_bytes()[:-1])
    assert "last bytes are missing" in stavka("backup")[1]


@pytest.mark.parametrize("table", ["journal", "games", "answered", "outbox"])
async def test_an_order_is_answered_when_the_live_database_is_damaged(club, logged_errors, table):
    await club.start_campaign()
    ruin(club.database, table)
    sent = await club.guard.send(club.channel, "П1 Ч12;К28")
    assert ["база повреждена" in post.content for post in club.posts(sent)] == [True]
    assert "база повреждена" in await club.slash(club.gm, "gm pause", reason="проверка")
    assert ["restore a backup" in error for error in logged_errors] == [True]
    logged_errors.clear()


def test_the_daily_copies_share_their_photos_and_each_restores_whole(database):
    held = {}
    for day in range(1, 17):
        if day <= 4:
            add_photo(database, day)
        if day == 2:
            run(database, "DELETE FROM photos WHERE rowid = 1")
        backups.copy_daily(database, date(2026, 1, day))
        held[day] = photos(database)
    assert len(list(Path("backups/stavka-photos").iterdir())) == 3
    sizes = [file.stat().st_size for file in sorted(Path("backups").glob("*.db"))]
    assert [size > PHOTO_SIZE for size in sizes] == [False] * 13 + [True]

    assert stavka("backup", "whole.db")[0] == 0
    Path("backups").rename("moved")
    shutil.copy("moved/stavka-daily-2026-01-16.db", "newest.db")
    for backup, day in (("moved/stavka-daily-2026-01-03.db", 3), ("newest.db", 16), ("whole.db", 16)):
        code, output = stavka("restore", backup)
        assert (code, "missing" in output, photos(database) == held[day]) == (0, False, True)


def test_a_restore_says_how_many_photos_it_could_not_find(database):
    for day in (1, 2, 3):
        add_photo(database, day)
    for day in (1, 2):
        backups.copy_daily(database, date(2026, 1, day))
    gone, damaged, _ = Path("backups/stavka-photos").iterdir()
    gone.unlink()
    damaged.write_bytes(damaged.read_bytes()[:-1])
    assert "Photos that are missing: 2" in stavka("restore", "backups/stavka-daily-2026-01-01.db")[1]
    assert len(photos(database)) == 1


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE journal SET state = substr(state, 1, length(state) - 1) || char(0)",
        """UPDATE journal SET state = replace(state, '"holdings"', '"holdingz"')""",
        """UPDATE setups SET body = replace(body, '"phase"', '"phasf"')""",
    ],
)
async def test_an_order_is_answered_when_a_stored_state_cannot_be_read(club, logged_errors, damage):
    await club.start_campaign()
    async with club.offline():
        run(club.database, "DROP TRIGGER journal_is_not_rewritten")
        run(club.database, damage)
    sent = await club.guard.send(club.channel, "П1 Ч12;К28")
    assert ["база повреждена" in post.content for post in club.posts(sent)] == [True]
    assert "база повреждена" in await club.slash(club.gm, "status")
    assert ["restore a backup" in error for error in logged_errors] == [True]
    logged_errors.clear()


async def test_a_press_for_a_form_is_answered_when_the_database_is_damaged(club, logged_errors):
    await club.start_campaign()
    anna, _, _, gleb, _, _ = await enrol(club)
    await club.say(club.guard, "П1 ч12к28 ч12к29 атака")
    winners = (await anna.click(await agree(club, anna, gleb), label="Отчёт")).response
    ruin(club.database, "games")
    assert "база повреждена" in text_of(await anna.click(winners, label="Империум"))
    logged_errors.clear()
