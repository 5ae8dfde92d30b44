"""`stavka serve` against a stand-in for Discord on the loopback address."""

import json

import discord
import pytest
import yarl
from aiohttp import web
from aiohttp.test_utils import TestServer as Server
from typer.testing import CliRunner

from bot.cli import serving
from bot.cli.main import app
from bot.client import create_bot
from bot.core.settings import Settings

USER = {"id": "1", "username": "Ставка", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "1", "name": "Ставка", "description": "", "icon": None, "owner": USER, "verify_key": ""}


def reply(body, status=200):
    return web.Response(body=json.dumps(body).encode(), status=status, headers={"content-type": "application/json"})


async def answer(request):
    if request.path == "/gateway/":
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": 10, "d": {"heartbeat_interval": 45000}})
        await socket.receive()
        await socket.close(code=4014)  # disallowed intents
        return socket
    if request.headers["Authorization"] != "Bot good":
        return reply({"message": "401: Unauthorized", "code": 0}, 401)
    known = {
        "/users/@me": USER,
        "/oauth2/applications/@me": {**APPLICATION, "bot_public": True, "bot_require_code_grant": False},
    }
    return reply(known.get(request.path, []))


@pytest.fixture(autouse=True)
async def stand_in(tmp_path, monkeypatch):
    site = web.Application()
    site.router.add_route("*", "/{path:.*}", answer)
    async with Server(site, host="127.0.0.1") as server:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{server.port}")
        gateway = yarl.URL(f"ws://127.0.0.1:{server.port}/gateway/")
        monkeypatch.setattr(discord.gateway.DiscordWebSocket, "DEFAULT_GATEWAY", gateway)
        monkeypatch.chdir(tmp_path)
        monkeypatch.delenv("DISCORD_TOKEN", raising=False)
        monkeypatch.setenv("STAVKA_DB", str(tmp_path / "stavka.db"))
        yield server


def test_with_no_token_it_says_what_to_do_in_one_line():
    result = CliRunner().invoke(app, ["serve"])
    assert (result.exit_code, result.output) == (1, serving.NO_TOKEN + "\n")


@pytest.mark.parametrize(
    ("token", "trouble"), [("bad", serving.BAD_TOKEN), ("мой токен", serving.BAD_TOKEN), ("good", serving.NO_INTENT)]
)
async def test_a_bad_token_and_a_missing_intent_are_told_apart(monkeypatch, token, trouble):
    monkeypatch.setenv("DISCORD_TOKEN", token)
    assert await serving.serve(create_bot()) == trouble


async def test_no_connection_is_told(stand_in, monkeypatch):
    await stand_in.close()
    monkeypatch.setenv("DISCORD_TOKEN", "good")
    assert await serving.serve(create_bot()) == serving.NO_DISCORD


async def test_a_bad_database_path_is_told(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "good")
    monkeypatch.setenv("STAVKA_DB", str(tmp_path))
    assert "STAVKA_DB" in await serving.serve(create_bot())


async def test_a_bot_that_never_connected_closes(tmp_path):
    bot = create_bot()
    await bot.close()
    assert bot.is_closed()
    assert not (tmp_path / "stavka.db").exists()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251"])
def test_env_files_are_read_as_editors_save_them(tmp_path, encoding):
    (tmp_path / ".env").write_bytes("# токен\r\nDISCORD_TOKEN = good \r\nSTAVKA_DB=other.db\r\n".encode(encoding))
    settings = Settings.load()
    assert (settings.discord_token.get_secret_value(), settings.stavka_db) == ("good", tmp_path / "stavka.db")
    assert "good" not in repr(settings)
