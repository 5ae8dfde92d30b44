"""Describes a text by how it differs from an earlier one. It is right for any text, and compact for JSON."""

from collections.abc import Callable, Sequence
from itertools import accumulate

Changes = Sequence[str | tuple[int, int]]
"""The pieces of a text, in order. Each is new text, or the start and the end of a slice of the earlier text."""

_END_OF_ITEM = "},"


def apply(earlier: str, changes: Changes) -> str:
    """The text that those changes make of the earlier one."""
    return "".join([piece if isinstance(piece, str) else earlier[piece[0] : piece[1]] for piece in changes])


def between(earlier: str, later: str) -> Changes:
    """The changes that make the later text of the earlier one."""
    shorter = min(len(earlier), len(later))
    head = _shared_length(shorter, lambda low, high: later.startswith(earlier[low:high], low))
    tail = _shared_length(
        shorter - head,
        lambda low, high: later.endswith(earlier[len(earlier) - high : len(earlier) - low], 0, len(later) - low),
    )
    earlier_items = _items(earlier[head : len(earlier) - tail])
    starts = dict(zip(earlier_items, accumulate(map(len, earlier_items), initial=head), strict=False))

    changes: list[str | tuple[int, int]] = [(0, head)]
    for item in _items(later[head : len(later) - tail]):
        last = changes[-1]
        if not isinstance(last, str) and earlier.startswith(item, last[1]):
            changes[-1] = (last[0], last[1] + len(item))
        elif item in starts:
            changes.append((starts[item], starts[item] + len(item)))
        else:
            changes.append(item)
    changes.append((len(earlier) - tail, len(earlier)))
    return changes


def _items(text: str) -> list[str]:
    """The text, cut after each JSON object that another value follows."""
    *items, rest = text.split(_END_OF_ITEM)
    return [*[item + _END_OF_ITEM for item in items], rest]


def _shared_length(most: int, agree: Callable[[int, int], bool]) -> int:
    """For how many characters two texts agree, given a test of whether they do between two offsets."""
    low, high = 0, most
    while low < high:
        middle = (low + high + 1) // 2
        if agree(low, middle):
            low = middle
        else:
            high = middle - 1
    return low
