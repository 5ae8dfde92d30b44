"""Remembering a pure function's last result, for arguments that cannot be hashed, such as a game's state."""

from collections.abc import Callable
from operator import is_
from typing import Generic, TypeVar, TypeVarTuple

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


class LastResult(Generic[*Arguments, Result]):
    """Calls a function, unless the arguments are the very objects of the last call. They must never change.

    Several threads may use it, since the arguments and their result are read and replaced as one value.
    """

    def __init__(self, function: Callable[[*Arguments], Result]) -> None:
        self._function = function
        self._last: tuple[tuple[*Arguments], Result] | None = None

    def __call__(self, *arguments: *Arguments) -> Result:
        last = self._last
        if last is None or not all(map(is_, last[0], arguments)):
            last = self._last = arguments, self._function(*arguments)
        return last[1]
