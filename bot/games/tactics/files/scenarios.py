"""Reads a scenario: one sheet with a game's board, properties, tokens, figures and ending. It lists every problem."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.core.actions.limits import Between, require_length
from bot.core.files.spreadsheets import Sheet, read_sheets, write_sheets
from bot.games.tactics import stock
from bot.games.tactics.files import boards, club_properties, rosters
from bot.games.tactics.files.scenario_settings import ROUNDS, read_count, read_settings
from bot.games.tactics.files.sections import SECTIONS, Section, read_sections, section_named_by
from bot.games.tactics.files.tables import BLANKS, keys_by_word
from rules.hexes import Hex
from rules.protocol import Refusal, UserText
from rules.tactics.commands import SetRoster
from rules.tactics.event_tokens import MOST_TOKENS
from rules.tactics.figures import LONGEST_NAME
from rules.tactics.forming_squads import MOST_SQUADS
from rules.tactics.message_arguments import Problems, Verb
from rules.tactics.position import Position
from rules.tactics.properties import class_of
from rules.tactics.property_keys import club_name
from rules.tactics.reading.club_words import phrase_of, with_club_properties
from rules.tactics.reading.reader import read_place
from rules.tactics.rosters import set_roster
from rules.tactics.setup import MOST_STRATEGISTS, Board, ClubProperty, Scenario, Setup
from rules.tactics.state import HARDEST, TOKEN_TYPES, Character, PlannedToken, State, Token
from rules.tactics.storyteller_edits import require_property_number
from rules.words.vocabulary import fold

FILE_NAME = "scenario.xlsx"
LONGEST_TOKEN_TYPE = 30
MOST_CLUB_PROPERTIES = 30

_PROPERTY_COLUMNS = ("title", "basis", "cost", "amount", "text")
_TOKEN_COLUMNS = ("hex", "type", "title", "difficulty", "round", "opening", "secret")
_FIGURE_COLUMNS = ("name", "rank", "strength")
_WIDEST_COLUMN = 16
"""The board shares its columns with the tables, and wide ones would stretch it."""


@dataclass(frozen=True)
class ScenarioFile:
    """A scenario as it was understood. It can be played only if it has no problems."""

    title: str
    setup: Setup
    sets_event_minutes: bool
    problems: tuple[Refusal, ...]
    only_painted: tuple[str, ...]
    """The names of its board's cells that have paint and no sign."""

    def require_playable(self) -> None:
        """Refuse with all of its problems, if it has any."""
        if self.problems:
            raise Refusal("tactics-bad-scenario", problems=Problems(self.problems))


def is_scenario(data: bytes) -> bool:
    """Whether a file is a spreadsheet with at least two of a scenario's sections."""
    try:
        sheets = read_sheets(data)
    except Refusal:
        return False
    return len({section_named_by(row) for sheet in sheets for row in sheet.rows} - {None}) > 1


def read_scenario(data: bytes, force_name: str) -> ScenarioFile:
    """The scenario in a file. The storyteller's squads go by `force_name` unless the sheet gives them a character."""
    problems: list[Refusal] = []
    found = read_sections(read_sheets(data), problems)
    if not found:
        raise Refusal("tactics-not-a-scenario")
    return _Reader({name: found.get(name, Section(problems)) for name in SECTIONS}, problems).read(force_name)


def read_token_type(typed: str) -> str:
    """A stock type by its name in either language. Any other name is a type of the storyteller's own."""
    name = rosters.read_name(typed)
    require_length(LONGEST_TOKEN_TYPE, name)
    return keys_by_word(TOKEN_TYPES, "tactics-type").get(fold(name), name)


def template(language: str, *, as_csv: bool = False) -> bytes:
    """The stock scenario as a file to edit."""
    (sheet,) = read_sheets(stock.scenario_file(stock.SCENARIOS[0], language))
    return write_sheets([Sheet(sheet.rows, widest=_WIDEST_COLUMN)], "csv" if as_csv else "xlsx")


def _is_blank(cell: str) -> bool:
    return not cell.strip(BLANKS)


class _Reader:
    """Reads the sections in an order in which each needs only those before it."""

    def __init__(self, sections: dict[str, Section], problems: list[Refusal]) -> None:
        self._sections = sections
        self._problems = problems
        self._settings = read_settings(sections["settings"])
        self._letters: dict[str, Hex] = {}
        self._used_letters: set[str] = set()
        self._board = self._read_board()
        """It is None if the board has a problem. No hex is checked then, since each would only repeat it."""
        self._taken_at_start: set[Hex] = set()
        self._properties = self._read_properties()
        self._vocabulary = with_club_properties(stock.load_vocabulary(), (each.key for each in self._properties))

    def read(self, force_name: str) -> ScenarioFile:
        """The whole scenario."""
        settings = self._settings
        tokens = self._read_tokens()
        force, force_hexes = self._read_force(force_name)
        deck = self._read_figures(self._sections["deck"]).profiles
        characters = self._read_characters()
        self._check_letters_are_used()
        scenario = Scenario(
            tokens, self._properties, force, force_hexes, tuple(deck), characters, settings.prologue, settings.epilogue
        )
        board = self._sections["board"]
        return ScenarioFile(
            title=settings.title,
            setup=self._setup(scenario),
            sets_event_minutes=bool(settings.event_minutes),
            problems=tuple(self._problems),
            only_painted=tuple(boards.only_painted_in_grid(board.grid, board.painted)),
        )

    def _setup(self, scenario: Scenario) -> Setup:
        settings = self._settings
        turn_minutes = settings.turn_minutes or Setup.turn_minutes
        event_minutes = settings.event_minutes or max(turn_minutes, Setup.scene_minutes)
        board = self._board or Board(())
        return Setup(board, turn_minutes, event_minutes, settings.rounds, settings.last_standing, scenario)

    # The board

    def _read_board(self) -> Board | None:
        section = self._sections["board"]
        if not section.rows:
            return stock.load_board(self._settings.board or stock.DEFAULT_BOARD)
        with section.blaming(section.heading_row):
            if self._settings.board:
                raise Refusal("tactics-two-boards")
            board, self._letters = boards.read_grid(section.grid, allow_letters=True)
            return boards.with_fair_layouts(board)
        return None

    def _read_hex(self, text: str, *, at_start: bool) -> Hex:
        """A hex, by its letter on the board or by its numbers. What stands there at the start must have it alone."""
        if self._board is None:
            return Hex(0, 0)
        position = Position(Setup(self._board), State())
        if boards.is_letter(text):
            if fold(text) not in self._letters:
                raise Refusal("tactics-no-letter", text=UserText(text))
            self._used_letters.add(fold(text))
            place = self._letters[fold(text)]
        else:
            place = read_place(stock.load_vocabulary(), position, text)
        position.require_free(place)
        if at_start and place in self._taken_at_start:
            raise Refusal("tactics-taken", at=place)
        if at_start:
            self._taken_at_start.add(place)
        return place

    def _check_letters_are_used(self) -> None:
        """A letter that nothing stands on may be a wall or a camp that was written wrongly."""
        section = self._sections["board"]
        if self._problems:
            return  # The row that uses a letter may be one that could not be read.
        for index, row in section.grid.items():
            for cell in row:
                with section.blaming(index):
                    if boards.is_letter(cell) and fold(cell) not in self._used_letters:
                        raise Refusal("tactics-unused-letter", text=UserText(cell))

    # Properties

    def _read_properties(self) -> tuple[ClubProperty, ...]:
        section = self._sections["properties"]
        found: dict[tuple[str, ...], ClubProperty] = {}
        for index, cells in section.table(_PROPERTY_COLUMNS, required=("title", "basis")):
            with section.blaming(index):
                key = club_properties.read_key(cells["title"], cells["basis"])
                name = phrase_of(club_name(key))
                if name in found:
                    raise Refusal("tactics-name-in-use", text=UserText(club_name(key)))
                if len(found) >= MOST_CLUB_PROPERTIES:
                    raise Refusal("tactics-too-many-rows", most=MOST_CLUB_PROPERTIES)
                # The name is known even if its numbers are wrong, so that the figures that have it add no problems.
                found[name] = ClubProperty(key, 0, 0)
                found[name] = _read_property(key, cells)
        return tuple(found.values())

    # Tokens

    def _read_tokens(self) -> tuple[PlannedToken, ...]:
        section = self._sections["tokens"]
        tokens: list[PlannedToken] = []
        for index, cells in section.table(_TOKEN_COLUMNS, required=("hex", "type")):
            with section.blaming(index):
                if len(tokens) >= MOST_TOKENS:
                    raise Refusal("tactics-too-many-tokens", most=MOST_TOKENS)
                tokens.append(self._read_token(cells))
        return tuple(tokens)

    def _read_token(self, cells: Mapping[str, str]) -> PlannedToken:
        last_round = self._settings.rounds or ROUNDS.high
        appears = 1 if _is_blank(cells["round"]) else read_count(cells["round"], ROUNDS)
        if appears > last_round:
            raise Refusal("tactics-after-last-round", round=appears, last=last_round)
        place = self._read_hex(cells["hex"], at_start=appears == 1)
        difficulty = 1 if _is_blank(cells["difficulty"]) else read_count(cells["difficulty"], Between(1, HARDEST))
        if _is_blank(cells["type"]):
            raise Refusal("tactics-token-needs-type")
        title, opening, secret = ("" if _is_blank(cells[key]) else cells[key] for key in ("title", "opening", "secret"))
        require_length(LONGEST_NAME, title)
        return PlannedToken(
            appears, Token(0, read_token_type(cells["type"]), difficulty, place, secret, title, opening)
        )

    # Figures

    def _read_figures(self, section: Section) -> rosters.RosterSoFar:
        roster = rosters.RosterSoFar(self._vocabulary)
        for index, cells in section.table(rosters.COLUMNS, _FIGURE_COLUMNS):
            with section.blaming(index):
                roster.add_row(cells)
        return roster

    def _read_force(self, name: str) -> tuple[SetRoster | None, tuple[Hex, ...]]:
        section = self._sections["force"]
        roster = rosters.RosterSoFar(self._vocabulary)
        first_rows: dict[str, int] = {}
        typed_hexes: dict[str, str] = {}
        for index, cells in section.table((*rosters.COLUMNS, "hex"), _FIGURE_COLUMNS):
            with section.blaming(index):
                typed = "" if _is_blank(cells["hex"]) else cells["hex"]
                # A figure that has a hex and no squad is in the squad of all who have that hex.
                label = rosters.squad_label(cells) or (f"@{fold(typed)}" if typed else "")
                if typed and fold(typed_hexes.setdefault(label, typed)) != fold(typed):
                    raise Refusal("tactics-two-hexes")
                first_rows.setdefault(label, index)
                roster.add_row({**cells, "squad": label})
        hexes = []
        for number, label in enumerate(roster.squads, 1):
            with section.blaming(first_rows[label]):
                if number > MOST_SQUADS:
                    raise Refusal("tactics-too-many-rows", most=MOST_SQUADS)
                if label not in typed_hexes:
                    raise Refusal("tactics-squad-needs-hex")
                hexes.append(self._read_hex(typed_hexes[label], at_start=True))
        if not roster.profiles:
            return None, ()
        force = replace(roster.finished(Character(name)), storyteller=True, computer=self._settings.computer)
        return force, tuple(hexes)

    def _read_characters(self) -> tuple[SetRoster, ...]:
        """A character's row is followed by the rows of its figures."""
        section = self._sections["characters"]
        problems_before = len(self._problems)
        by_row: dict[int, rosters.RosterSoFar] = {}
        for index, cells in section.table(rosters.COLUMNS, _FIGURE_COLUMNS):
            with section.blaming(index):
                if rosters.is_character_row(cells):
                    by_row[index] = rosters.RosterSoFar(self._vocabulary)
                if not by_row:
                    raise Refusal("tactics-character-first")
                by_row[max(by_row)].add_row(cells)
        if len(self._problems) > problems_before:
            return ()
        characters: list[SetRoster] = []
        for index, roster in by_row.items():
            with section.blaming(index):
                characters.append(self._checked_character(roster, characters))
        return tuple(characters)

    def _checked_character(self, roster: rosters.RosterSoFar, earlier: list[SetRoster]) -> SetRoster:
        character = replace(roster.finished(Character("")), ready_made=True)
        if len(earlier) >= MOST_STRATEGISTS:
            raise Refusal("tactics-too-many-rows", most=MOST_STRATEGISTS)
        if any(other.character.name == character.character.name for other in earlier):
            raise Refusal("tactics-name-in-use", text=UserText(character.character.name))
        # Joining an empty game with it applies a player's limits on squads.
        set_roster(Position(Setup(Board(())), State()), "player", character)
        return character


def _read_property(key: str, cells: Mapping[str, str]) -> ClubProperty:
    """A number that is left out is that of the stock property."""
    kind = class_of(key)
    numbers = {"cost": kind.cost, "amount": kind.amount}
    for field in numbers:
        if not _is_blank(cells[field]):
            numbers[field] = require_property_number(key, field, rosters.read_number(cells[field], field))
    if numbers["amount"] and not kind.has_amount():
        raise Refusal("tactics-no-amount", property=Verb(key))
    text = "" if _is_blank(cells["text"]) else club_properties.read_text(cells["text"])
    if kind.is_text and not text:
        raise Refusal("tactics-needs-text", property=Verb(key))
    return ClubProperty(key, numbers["cost"], numbers["amount"], text)
