"""The storyteller sets a game up: its board and clock, its tokens, its deck, the computer's squads, and the start."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from random import Random

from bot.core.actions.games import NewGame, new_game
from bot.core.actions.limits import require_length
from bot.core.actions.request import Request
from bot.core.actions.uploads import Upload, read_small
from bot.core.text.i18n import Catalogue
from bot.core.text.posts import FileReply, Post
from bot.games.tactics import buttons, command_options, computer, stock
from bot.games.tactics.actions.seats import free_seat, play, public_formatter
from bot.games.tactics.adapter import TACTICS
from bot.games.tactics.files import rosters, scenarios
from bot.games.tactics.files.boards import only_painted, read_board
from bot.games.tactics.files.scenario_settings import CLOCK_HOURS, CLOCK_MINUTES, ROUNDS
from bot.games.tactics.files.scenarios import LONGEST_TOKEN_TYPE, ScenarioFile
from bot.games.tactics.messages import gm_todo, lobby, scenario_report
from bot.games.tactics.messages.formatter import formatter_for, formatter_without_game
from bot.games.tactics.messages.forms import LONGEST_TEXT
from db.records import SeatHolder
from rules.protocol import GM, Refusal
from rules.tactics import commands as c
from rules.tactics.setup import FORCE_SEAT, Board, Setup
from rules.tactics.state import Character


@dataclass(frozen=True)
class GameOptions:
    """What a storyteller chose for a new game. None takes the default."""

    board: str | None
    board_file: Upload | None
    turn_minutes: int | None
    turn_hours: int | None
    event_minutes: int | None
    rounds: int | None
    last_standing: bool
    scenario: str | None = None
    scenario_file: Upload | None = None


async def new(request: Request, options: GameOptions, title: str | None, language: str) -> NewGame:
    """A new game, with the user as its storyteller."""
    request.formatter = formatter_without_game(request.catalogue)
    request.require_manager()
    CLOCK_HOURS.require(options.turn_hours)
    CLOCK_MINUTES.require(options.turn_minutes, options.event_minutes)
    ROUNDS.require(options.rounds)
    if options.turn_minutes and options.turn_hours:
        raise Refusal("tactics-two-clocks")
    sources = (options.board, options.board_file, options.scenario, options.scenario_file)
    if sum(map(bool, sources)) > 1:
        raise Refusal("tactics-two-boards")
    catalogue = Catalogue(language)
    prepared = await _load_scenario(request, options, catalogue)
    if prepared:
        setup, painted = prepared.setup, list(prepared.only_painted)
    else:
        board, painted = await _load_board(request, options)
        setup = Setup(board)
    setup = _with_options(setup, options, keep_event_minutes=bool(prepared and prepared.sets_event_minutes))
    title = (title or "").strip() or (prepared and prepared.title) or catalogue("tactics-title")
    game = new_game(request, TACTICS, setup, title, language, _force_holders(request, setup, catalogue))
    if painted:
        return replace(game, remark=request.catalogue("tactics-only-painted", cell=painted[0], count=len(painted)))
    return game


async def _load_board(request: Request, options: GameOptions) -> tuple[Board, list[str]]:
    """The board, and the cells of its file that are only painted."""
    if options.board_file:
        return await read_small(request, options.board_file, lambda data: (read_board(data), only_painted(data)))
    return stock.load_board(options.board or stock.DEFAULT_BOARD), []


async def _load_scenario(request: Request, options: GameOptions, catalogue: Catalogue) -> ScenarioFile | None:
    read = partial(scenarios.read_scenario, force_name=catalogue("tactics-force-name"))
    if options.scenario_file:
        prepared = await read_small(request, options.scenario_file, read)
    elif options.scenario:
        prepared = await asyncio.to_thread(read, stock.scenario_file(options.scenario, catalogue.language))
    else:
        return None
    prepared.require_playable()
    return prepared


def _with_options(setup: Setup, options: GameOptions, *, keep_event_minutes: bool) -> Setup:
    """What the command says replaces what the scenario says."""
    turn_minutes = options.turn_minutes or 60 * (options.turn_hours or 0) or setup.turn_minutes
    event_minutes = setup.scene_minutes if keep_event_minutes else max(turn_minutes, Setup.scene_minutes)
    return replace(
        setup,
        turn_minutes=turn_minutes,
        scene_minutes=options.event_minutes or event_minutes,
        rounds=options.rounds or setup.rounds,
        last_standing=options.last_standing or setup.last_standing,
    )


def _force_holders(request: Request, setup: Setup, catalogue: Catalogue) -> list[SeatHolder]:
    """Who plays the scenario's own squads, if it has any."""
    force = setup.scenario.force
    if force is None:
        return []
    if force.computer:
        return [SeatHolder(FORCE_SEAT, "computer", 0, catalogue("computer"))]
    return [SeatHolder(FORCE_SEAT, "player", request.user, request.act.name)]


async def check_scenario(request: Request, file: Upload) -> Post:
    """All that is wrong with a scenario, or else all that it holds. It needs no game."""
    catalogue = request.catalogue
    request.formatter = formatter_without_game(catalogue)
    prepared = await read_small(
        request, file, partial(scenarios.read_scenario, force_name=catalogue("tactics-force-name"))
    )
    prepared.require_playable()
    return Post(scenario_report.report(catalogue, prepared))


async def scenario_template(request: Request) -> FileReply | None:
    """The stock scenario to edit. It holds that scenario's secrets, so only someone who may create a game gets it."""
    if not request.manages_server:
        return None
    data = await asyncio.to_thread(scenarios.template, request.catalogue.language)
    return FileReply(request.catalogue("tactics-scenario-template"), {scenarios.FILE_NAME: data})


async def templates(request: Request) -> FileReply:
    """A board and a roster to edit."""
    request.limit("upload")
    files = await asyncio.to_thread(rosters.templates, request.catalogue, request.act.name)
    return FileReply(request.catalogue("tactics-template-ready"), files)


async def place_token(request: Request, at: str, token_type: str | None, difficulty: int | None, secret: str) -> Post:
    """Place an event token or change one, and show it with its secret text."""
    require_length(LONGEST_TOKEN_TYPE, token_type)
    require_length(LONGEST_TEXT, secret)
    async with request.transaction(TACTICS, seat=GM) as game:
        command = command_options.read_token_placement(public_formatter(game).plain, at, token_type, difficulty, secret)
        game.play(request.act, GM, command)
    say = formatter_for(game.reply_view([GM]))
    placed = say.position.token_at(command.at)
    assert placed
    return Post(gm_todo.token_with_secret(say, placed))


async def load_deck(request: Request, file: Upload) -> list[Post]:
    """Put the figures of a spreadsheet into the storyteller's deck."""
    roster = await _read_roster(request, file, Character(""))
    return await play(request, GM, lambda _: c.SetDeck(roster.profiles))


async def add_computer(request: Request, file: Upload | None) -> Post:
    """Add a computer player, with the figures of a spreadsheet or with random ones."""
    catalogue = Catalogue((await request.snapshot(TACTICS, seat=GM)).language)
    roster = computer.random_enemy(catalogue, Random())
    if file:
        roster = await _read_roster(request, file, roster.character)
    async with request.transaction(TACTICS, seat=GM) as game:
        seat = free_seat(game)
        game.set_holders(seat, [SeatHolder(seat, "computer", 0, catalogue("computer"))])
        game.play(request.act, seat, replace(computer.with_squads(roster), storyteller=True, computer=True))
    return request.done()


async def _read_roster(request: Request, file: Upload, character: Character) -> c.SetRoster:
    vocabulary = rosters.vocabulary_of((await request.snapshot(TACTICS, seat=GM)).view().state)
    return await read_small(request, file, partial(rosters.read_roster, character=character, vocabulary=vocabulary))


async def review(request: Request, typed_first: str | None) -> Post:
    """Everyone's figures, with a button that approves them and starts the game."""
    game = await request.snapshot(TACTICS, seat=GM)
    first = command_options.read_player(public_formatter(game), typed_first) if typed_first else ""
    return lobby.review(game.view(), buttons.Start(game.last_entry.number, first))


async def start(request: Request, button: buttons.Start) -> Post:
    """Start the game. That approves the figures, so nothing may have changed since they were shown."""
    async with request.transaction(TACTICS, seat=GM) as game:
        if game.last_entry.number != button.last_entry_shown and game.view().state.phase == "lobby":
            raise Refusal("tactics-changed")
        game.play(request.act, GM, c.Start((button.first,) if button.first else ()))
    return request.done()
