"""Frozen dataclasses to JSON and back."""

from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter

T = TypeVar("T")


@cache
def _adapter(shape: Any) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


class Codec(Generic[T]):
    """Loading forbids unknown fields, so a renamed field is an error and not a silent loss.

    Every member of a union needs a literal `kind`, and no key of a dict may be a hex.
    """

    def __init__(self, shape: Any) -> None:
        self._adapter = _adapter(shape)

    def dump(self, value: T) -> str:
        return self._adapter.dump_json(value, warnings="error").decode()

    def load(self, text: str) -> T:
        value: T = self._adapter.validate_json(text, extra="forbid")
        return value
