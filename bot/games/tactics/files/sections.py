"""Cuts a scenario's sheet into its sections. A row that holds only a section's name begins that section."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field

from bot.core.files.spreadsheets import Address, Sheet
from bot.games.tactics.files.tables import cells_of, keys_by_word, read_headings
from rules.protocol import Refusal, UserText
from rules.tactics.message_arguments import ColumnName
from rules.words.vocabulary import fold

SECTIONS = ("settings", "board", "properties", "tokens", "force", "deck", "characters")
_COMMENT = "//"


@dataclass
class Section:
    """The rows of one section, each by its index in the sheet. What is wrong in them is added to `problems`."""

    problems: list[Refusal]
    tab: str = ""
    """The name of its tab, if the file has several."""
    heading_row: int = 0
    grid: dict[int, Sequence[str]] = field(default_factory=dict)
    """The rows as the board reads them, with a merged range's text in each of its cells."""
    rows: dict[int, Sequence[str]] = field(default_factory=dict)
    """The rows as a table reads them: none is empty, and a range that is merged across has its text once."""
    painted: frozenset[Address] = frozenset()
    """The painted cells of its whole tab."""

    @contextmanager
    def blaming(self, row: int) -> Iterator[None]:
        """Note a refusal inside the block as a problem of that row, and go on after the block."""
        try:
            yield
        except Refusal as refusal:
            if self.tab:
                self.problems.append(Refusal("tactics-bad-tab-row", tab=UserText(self.tab), row=row + 1, cause=refusal))
            else:
                self.problems.append(Refusal("tactics-bad-row", row=row + 1, cause=refusal))

    def table(self, columns: Sequence[str], required: Sequence[str]) -> Iterator[tuple[int, dict[str, str]]]:
        """Each row under the headings, with a cell for every one of the columns. With bad headings there are none."""
        if not self.rows:
            return
        first, *rest = self.rows
        found = None
        with self.blaming(first):
            found = _read_required_headings(self.rows[first], columns, required)
        if found is None:
            return
        for index in rest:
            cells = None
            with self.blaming(index):
                cells = dict.fromkeys(columns, "") | cells_of(self.rows[index], index, found)
            if cells:
                yield index, cells


def _read_required_headings(row: Sequence[str], columns: Sequence[str], required: Sequence[str]) -> dict[str, int]:
    found = read_headings(row, columns)
    if missing := [ColumnName(key) for key in required if key not in found]:
        raise Refusal("tactics-missing-columns", columns=missing)
    return found


def section_named_by(row: Sequence[str]) -> str | None:
    """The section that the row begins, if it begins one."""
    texts = {fold(cell).rstrip(":") for cell in row if cell}
    return keys_by_word(SECTIONS, "tactics-section").get(texts.pop()) if len(texts) == 1 else None


def read_sections(sheets: Sequence[Sheet], problems: list[Refusal]) -> dict[str, Section]:
    """The sections that the file has, on any of its tabs."""
    sections: dict[str, Section] = {}
    for sheet in sheets:
        tab = sheet.name if len(sheets) > 1 else ""
        outside = current = Section(problems, tab)
        for index, row in enumerate(sheet.rows):
            table_row = _table_row(sheet, index)
            if name := section_named_by(table_row):
                current = Section(problems, tab, index, painted=sheet.painted)
                with current.blaming(index):
                    if sections.setdefault(name, current) is not current:
                        raise Refusal("tactics-section-twice")
            elif not next(filter(None, row), "").startswith(_COMMENT):
                current.grid[index] = row
                if any(table_row):
                    current.rows[index] = table_row
        _check_only_titles(outside)
    return sections


def _table_row(sheet: Sheet, index: int) -> list[str]:
    row = sheet.rows[index]
    continued = [(index, column) in sheet.continued for column in range(len(row))]
    if all(is_continued for is_continued, cell in zip(continued, row, strict=True) if cell):
        return [""] * len(row)
    return ["" if continued[at] and at and row[at - 1] == cell else cell for at, cell in enumerate(row)]


def _check_only_titles(outside: Section) -> None:
    """A title or a note may stand above the first section. A table there has lost its section's name."""
    for index, row in outside.rows.items():
        if sum(map(bool, row)) > 1:
            with outside.blaming(index):
                raise Refusal("tactics-no-section")
            return
