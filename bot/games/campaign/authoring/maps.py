"""A map as a sheet: a cell for each hex, under a row of column numbers and beside a column of row numbers."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import pairwise

from bot.core.sheets import Sheet, cell_name
from bot.games.campaign.authoring.cells import Cell, Parsed, board_of, cells_of, read_cell, write_cell
from bot.games.campaign.authoring.problems import Findings
from rules.campaign.board import Board
from rules.hexes import Hex

LARGEST = 100
MOST_CITIES = 50

_NUMBER = re.compile(r"(?:[Чч] ?)?([0-9]{1,4})(?:[.,]0+)?")
_NOTE = 3
"""The most cells that a title or a note beside the grid is taken to fill in a line."""

Spot = tuple[int, int]
"""A row and a column of the sheet."""


@dataclass(frozen=True)
class Map:
    board: Board
    language: str = "ru"
    cells: dict[Hex, str] = field(default_factory=dict)
    """What the sheet calls each hex's cell."""


def hex_at(column: int, row: int, width: int) -> Hex:
    """Even columns sit half a hex lower, whatever the width."""
    return Hex(column, row + (width + width % 2 - column) // 2)


def map_rows(board: Board, language: str) -> list[list[str]]:
    cells, width = cells_of(board), max(board.columns)
    height = max(at.diagonal - hex_at(at.column, 0, width).diagonal for at in cells)
    columns = range(1, width + 1)
    return [
        ["", *map(str, columns)],
        *(
            [str(row), *(write_cell(cells.get(hex_at(column, row, width)), language) for column in columns)]
            for row in range(1, height + 1)
        ),
    ]


def read_map(sheets: Sequence[Sheet], found: Findings) -> Map | None:
    """The map as far as it can be made out, or None if there is none to show."""
    parse = cache(read_cell)
    grids = sorted((_Grid(sheet, parse) for sheet in sheets), key=lambda grid: -len(grid.sound))
    rivals = [grid for grid in grids if 2 * len(grid.sound) > len(grid.words)]
    if len(rivals) > 1:
        found.add("two-maps", "", one=rivals[0].sheet.name, other=rivals[1].sheet.name)
        return None
    return (rivals or grids)[0].read(found)


class _Grid:
    """Finds the grid among a sheet's titles, notes and empty lines."""

    def __init__(self, sheet: Sheet, parse: Callable[[str], Parsed]) -> None:
        self.sheet, self.parse = sheet, parse
        filled = {(r, c): text for r, row in enumerate(sheet.rows) for c, text in enumerate(row) if text}
        self.numbers = {spot: int(number[1]) for spot, text in filled.items() if (number := _NUMBER.fullmatch(text))}
        self.words = {spot: text for spot, text in filled.items() if spot not in self.numbers}
        self.sound = {spot for spot, text in self.words.items() if parse(text).language and not parse(text).problems}

    def read(self, found: Findings) -> Map | None:
        header = self._header()
        body = [spot for spot in self.sound if header is None or spot[0] > header]
        if not body:
            found.add("no-map", "")
            return None
        left = min(column for _, column in body)
        margin = min((c for r, c in self.numbers if c < left and (header is None or r > header)), default=None)
        rows, columns = self._lines(0, header, margin, found), self._lines(1, margin, header, found)
        spots = {(x, y): (row, column) for y, row in enumerate(rows, 1) for x, column in enumerate(columns, 1)}
        texts = {place: text for place, (row, column) in spots.items() if (text := self.sheet.rows[row][column])}
        hexes = [place for place, text in texts.items() if self.parse(text).cell]
        width, height = (max((place[axis] for place in hexes), default=0) for axis in (0, 1))
        if max(width, height) > LARGEST:
            found.add("map-too-large", "", width=width, height=height, most=LARGEST)
            return None
        names = {place: cell_name(*spot) for place, spot in spots.items() if place[0] <= width and place[1] <= height}
        cells: dict[Hex, Cell] = {}
        for place in hexes:
            parsed, at = self.parse(texts[place]), hex_at(*place, width)
            found.problems += [replace(problem, where=names[place], at=at) for problem in parsed.problems]
            cells[at] = parsed.cell or Cell()
        cells |= _holes({place: name for place, name in names.items() if place not in texts}, width, height, found)
        board = board_of(cells)
        if len(board.cities) > MOST_CITIES:
            found.add("too-many-cities", "", count=len(board.cities), most=MOST_CITIES)
            return None
        languages = Counter(self.parse(self.words[spot]).language for spot in body)
        language = "en" if languages["en"] > languages["ru"] else "ru"
        return Map(board, language, {hex_at(*place, width): name for place, name in names.items()})

    def _header(self) -> int | None:
        """The row of column numbers: the one with the most numbers, if that is above the bulk of the grid."""
        numbers, sound = (Counter(row for row, _ in spots) for spots in (self.numbers, self.sound))
        row = max(numbers, key=numbers.__getitem__, default=0)
        above = sum(count for other, count in sound.items() if other <= row)
        return row if numbers[row] > 1 and above <= 1 else None

    def _lines(self, axis: int, after: int | None, labels: int | None, found: Findings) -> list[int]:
        """The rows (axis 0) or columns (1) of the grid. They count by their order; their numbers are only a guide."""
        start, edge = -1 if after is None else after, -1 if labels is None else labels
        inside = [spot for spot in (*self.words, *self.numbers) if spot[axis] > start and spot[1 - axis] > edge]
        filled = Counter(spot[axis] for spot in inside)
        numbered = {s[axis]: s for s in sorted(self.numbers) if s[1 - axis] == labels and s[axis] > start}
        hexes = (s[axis] for s in inside if s in self.sound or (s in self.words and not self.parse(self.words[s]).cell))
        lines = sorted({*numbered, *hexes, *(line for line, count in filled.items() if count > _NOTE)})
        if axis == 0 and after is not None:  # a long sheet may repeat its header
            lines = [line for line in lines if self.sheet.rows[line] != self.sheet.rows[after]]
        ordered = [(count, numbered[line]) for count, line in enumerate(lines, 1) if line in numbered]
        if swapped := [b for (_, a), (_, b) in pairwise(ordered) if self.numbers[b] < self.numbers[a]]:
            found.add("out-of-order", cell_name(*swapped[0]), number=self.numbers[swapped[0]])
        elif moved := [(count, spot) for count, spot in ordered if self.numbers[spot] != count]:
            count, spot = moved[0]
            found.remark("renumbered", cell_name(*spot), number=self.numbers[spot], count=count)
        return lines


def _holes(empty: dict[tuple[int, int], str], width: int, height: int, found: Findings) -> dict[Hex, Cell]:
    """Empty cells shape the outline. One that the map encloses may be open ground or a hole, so it is a problem."""
    outside = [(x, y) for x, y in empty if x in (1, width) or y in (1, height)]
    enclosed = empty.keys() - outside
    for x, y in outside:
        joined = enclosed & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
        enclosed -= joined
        outside += joined
    for place, name in empty.items():
        if place in enclosed:
            found.add("empty-cell", name, hex_at(*place, width))
        else:
            found.remark("empty-edge", name)
    return {hex_at(*place, width): Cell() for place in enclosed}
