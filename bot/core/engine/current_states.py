"""Decodes and encodes a game's current state without going again through what has not changed."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, NamedTuple, cast

from bot.core.engine.game_types import State
from bot.core.stored_formats import Codec

_REMEMBERED = 16


class _Ending(NamedTuple):
    """The growing fields of one state, and the JSON with which that state ends."""

    values: dict[str, Any]
    text: str


class CurrentStates(Generic[State]):
    """Remembers the states that it last wrote, and the growing fields, which it puts at the end of a state's JSON.

    What it remembers is used only in place of the very same stored text, so a failed save leaves nothing wrong here.
    Several threads may use it, so each goes through a copy of a list.
    """

    def __init__(self, codec: Codec[State], growing: Sequence[str]) -> None:
        self._codec = codec
        self._growing = set(growing)
        self._written: deque[tuple[str, State]] = deque(maxlen=_REMEMBERED)
        self._endings: deque[_Ending] = deque(maxlen=_REMEMBERED)

    def load(self, body: str, format: int) -> State:
        """The same as `Codec.load`."""
        if not self._growing or format != self._codec.format:
            return self._codec.load(body, format)
        for written, state in tuple(self._written):
            if written == body:
                return state
        for ending in tuple(self._endings):
            if body.endswith(ending.text):
                rest: Any = self._codec.load(body.removesuffix(ending.text) + "}", format)
                return cast("State", replace(rest, **ending.values))
        state = self._codec.load(body, format)
        self._remember_ending(state)
        return state

    def dump(self, state: State) -> str:
        """The same JSON as `Codec.dump` gives, but for the order of its fields."""
        if not self._growing:
            return self._codec.dump(state)
        body = self._codec.dump(state, exclude=self._growing).removesuffix("}") + self._ending_of(state).text
        self._written.appendleft((body, state))
        return body

    def _ending_of(self, state: State) -> _Ending:
        for ending in tuple(self._endings):
            if all(getattr(state, name) is value for name, value in ending.values.items()):
                return ending
        return self._remember_ending(state)

    def _remember_ending(self, state: State) -> _Ending:
        values = {name: getattr(state, name) for name in self._growing}
        ending = _Ending(values, "," + self._codec.dump(state, include=self._growing).removeprefix("{"))
        self._endings.appendleft(ending)
        return ending
