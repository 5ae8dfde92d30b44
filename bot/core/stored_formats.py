"""Stored data: frozen dataclasses to JSON and back, with upgrades from older formats.

Everything that the database or an export holds is decoded by `Codec.load`, which must be told the format that the
text was written in. Old rows are never rewritten. They are upgraded each time that they are read.
"""

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from pydantic import TypeAdapter
from typing_extensions import TypeForm

T = TypeVar("T")

FIRST_FORMAT = 1

Upgrade = Callable[[Any], Any]
"""Takes parsed JSON in one format, and returns it in the next. It may change its argument."""


class NewerFormat(Exception):
    """The data was stored by a later version of Stavka."""


class Stored(NamedTuple):
    """JSON text, with the number of the format that it was written in."""

    body: str
    format: int


class Codec(Generic[T]):
    """Writes one type of value in today's format, and reads it from any format so far.

    A new field with a default needs no upgrade. Any other change appends one to `upgrades`, which raises `format`.
    Every member of a union needs a literal `kind`, and no key of a dict may be a hex.
    """

    def __init__(self, shape: TypeForm[T], upgrades: Sequence[Upgrade] = ()) -> None:
        self._shape = shape
        self._upgrades = upgrades
        self.format = FIRST_FORMAT + len(upgrades)

    @cached_property
    def _adapter(self) -> TypeAdapter[T]:
        return TypeAdapter(self._shape)

    def prepare(self) -> None:
        """Build the codec now and not at its first use. For a game's state that takes a tenth of a second."""
        _ = self._adapter

    def dump(self, value: T, *, include: set[str] | None = None, exclude: set[str] | None = None) -> str:
        """The value as JSON in today's format, if need be with only some of its fields."""
        return self._adapter.dump_json(value, include=include, exclude=exclude, warnings="error").decode()

    def digest(self, value: T) -> str:
        """The SHA-256 hash of the value's JSON, to tell later whether it has changed."""
        return hashlib.sha256(self._adapter.dump_json(value, warnings="error")).hexdigest()

    def store(self, value: T) -> Stored:
        """The value as JSON, together with today's format number."""
        return Stored(self.dump(value), self.format)

    def load(self, body: str, format: int) -> T:
        """Decode JSON that was written in that format.

        An unknown field is an error, so a rename without an upgrade cannot lose data in silence.
        """
        if format > self.format:
            raise NewerFormat(f"the data has format {format}, and this version reads up to {self.format}")
        if format < self.format:
            data = json.loads(body)
            for upgrade in self._upgrades[format - FIRST_FORMAT :]:
                data = upgrade(data)
            body = json.dumps(data)
        return self._adapter.validate_json(body, extra="forbid")


_STRINGS = Codec(list[str])


def load_strings(body: str) -> list[str]:
    """A stored list of ids or digests. It has no fields, and so no format to upgrade."""
    return _STRINGS.load(body, FIRST_FORMAT)
