"""Reads a board from a spreadsheet. Each cell is a hex, and every second column lies half a hex lower."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from bot.core.files.spreadsheets import Address, cell_name, read_sheets
from rules.hexes import Hex
from rules.protocol import Refusal, UserText
from rules.tactics.setup import MOST_STRATEGISTS, Board
from rules.words.vocabulary import fold

OPEN, WALL = ".", "#"
WIDEST, TALLEST, FEWEST_HEXES = 30, 24, 12
_CAMPS = tuple(str(number) for number in range(1, MOST_STRATEGISTS + 1))

_Cells = dict[tuple[int, int], str]
"""The sign in each cell that has one, by its row and its column."""


def read_board(data: bytes) -> Board:
    """A dot is a hex, `#` a wall, a digit a hex with a camp, and an empty cell is outside the board."""
    board, _ = read_grid(dict(enumerate(read_sheets(data)[0].rows)), allow_letters=False)
    return board


def read_grid(rows: dict[int, Sequence[str]], *, allow_letters: bool) -> tuple[Board, dict[str, Hex]]:
    """The board in a sheet's rows, which are given by their indexes, and the hex of each folded letter on it."""
    cells: _Cells = {}
    for row, line in rows.items():
        cells |= {(row, column): sign for column, sign in enumerate(line) if sign}
    if not cells:
        raise Refusal("tactics-board-size", columns=WIDEST, rows=TALLEST, fewest=FEWEST_HEXES)
    _require_known_signs(cells, allow_letters=allow_letters)

    filled_rows, filled_columns = {row for row, _ in cells}, {column for _, column in cells}
    top, left = min(filled_rows), min(filled_columns)
    width, height = max(filled_columns) + 1 - left, max(filled_rows) + 1 - top
    for row in range(top, top + height):
        if row not in filled_rows:
            raise Refusal("tactics-empty-row", row=row + 1)
    signs = {_hex_at(row - top, column - left, width): sign for (row, column), sign in cells.items()}
    board = _board_of(signs)
    if width > WIDEST or height > TALLEST or len(board.hexes) < FEWEST_HEXES:
        raise Refusal("tactics-board-size", columns=WIDEST, rows=TALLEST, fewest=FEWEST_HEXES)
    return board, {fold(sign): place for place, sign in signs.items() if is_letter(sign)}


def is_letter(text: str) -> bool:
    """Whether the text can mark a hex of a scenario's board, for its tables to refer to."""
    return len(text) == 1 and text.isalpha()


def with_fair_layouts(board: Board) -> Board:
    """The board, on which fewer strategists than camps take the camps that are the most evenly spaced."""
    steps = {camp: board.distances(camp) for camp in board.camps}

    def unfairness(camps: tuple[Hex, ...]) -> tuple[int, int, int]:
        rivals = [[steps[camp].get(other, len(board.hexes)) for other in camps if other != camp] for camp in camps]
        nearest, totals = list(map(min, rivals)), list(map(sum, rivals))
        return max(nearest) - min(nearest), max(totals) - min(totals), -sum(totals)

    counts = range(2, len(board.camps))
    return replace(board, layouts=tuple(min(combinations(board.camps, count), key=unfairness) for count in counts))


def only_painted(data: bytes) -> list[str]:
    """The names of the cells among a board's rows and columns that have paint and no sign."""
    sheet = read_sheets(data)[0]
    return only_painted_in_grid(dict(enumerate(sheet.rows)), sheet.painted)


def only_painted_in_grid(rows: dict[int, Sequence[str]], painted: frozenset[Address]) -> list[str]:
    """The same for some rows of a sheet, which are given by their indexes."""
    empty = {(row, column) for row, line in rows.items() for column, sign in enumerate(line) if not sign}
    return [cell_name(*address) for address in sorted(empty & painted)]


def _require_known_signs(cells: _Cells, *, allow_letters: bool) -> None:
    counts = Counter(map(fold, cells.values()))
    for (row, column), sign in cells.items():
        if allow_letters and is_letter(sign):
            if counts[fold(sign)] > 1:
                raise Refusal("tactics-letter-twice", cell=cell_name(row, column), text=UserText(sign))
            continue
        is_camp = sign in _CAMPS and counts[sign] == 1
        if sign not in (OPEN, WALL) and not is_camp:
            raise Refusal("tactics-bad-cell", cell=cell_name(row, column), text=UserText(sign), most=MOST_STRATEGISTS)


def _hex_at(row: int, column: int, width: int) -> Hex:
    """A row's diagonal falls by one in every two columns. It starts high enough to be 1 at the top right."""
    top_left_diagonal = 1 + (width - 1) // 2
    return Hex(column + 1, top_left_diagonal + row - column // 2)


def _board_of(signs: dict[Hex, str]) -> Board:
    hexes = sorted(place for place, sign in signs.items() if sign != WALL)
    walls = sorted(place for place, sign in signs.items() if sign == WALL)
    camps = sorted((place for place in hexes if signs[place] in _CAMPS), key=lambda place: signs[place])
    return Board(tuple(hexes), tuple(walls), tuple(camps))
