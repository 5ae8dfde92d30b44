"""How the journal keeps its states: a whole one now and then, and between those only what each entry changed.

A state is stored whole once the changes since the last whole one would outweigh it. The whole states therefore take
about as much room as the changes, however large a state grows.
"""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from db import text_changes
from db.records import JournalEntry, PackedEntry

_WEIGHT_OF_A_ROW = 100
"""It is added to the length of each entry's changes, so that a run of very small ones ends too."""


class UnpackedState(NamedTuple):
    """The whole state after an entry, with what is needed to pack or unpack the next one."""

    number: int = 0
    text: str = ""
    base: int = 0
    """The newest entry up to this one whose state is stored whole."""
    weight: int = 0
    """The size of the changes since `base`."""

    def followed_by(self, number: int, base: int, stored: str) -> "UnpackedState":
        """The state after the next entry, given that entry's `number`, `base` and `state` columns."""
        if base == number:
            return UnpackedState(number, stored, base)
        if (self.number, self.base) != (number - 1, base):
            raise LookupError(f"the journal lacks the entry before entry {number}")
        text = text_changes.apply(self.text, json.loads(stored))
        return UnpackedState(number, text, base, self.weight + len(stored) + _WEIGHT_OF_A_ROW)


def pack(entries: Iterable[JournalEntry], before: UnpackedState) -> Iterator[PackedEntry]:
    """One game's entries as they are stored after that state. Each is unpacked again, and compared."""
    for entry in entries:
        changes = json.dumps(text_changes.between(before.text, entry.state), ensure_ascii=False, separators=(",", ":"))
        follows = before.base and before.number == entry.number - 1
        if follows and before.weight + len(changes) < len(entry.state):
            base, stored = before.base, changes
        else:
            base, stored = entry.number, entry.state
        before = before.followed_by(entry.number, base, stored)
        if before.text != entry.state:
            raise RuntimeError(f"the state of entry {entry.number} would not be read back as it is")
        yield PackedEntry(entry._replace(state=stored), base)


def unpack(journal: Iterable[PackedEntry], before: UnpackedState | None = None) -> Iterator[JournalEntry]:
    """The entries of a whole journal, or those that follow a state. They come one at a time, with whole states."""
    state = before or UnpackedState()
    for entry, base in journal:
        state = state.followed_by(entry.number, base, entry.state)
        yield entry._replace(state=state.text)
