"""Text as outlines, straight from the font. Nothing is parsed, so `$x$` is three characters."""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from matplotlib import get_data_path
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path

_EM = 100
_CAPITAL = 0.73
"""The height of a capital in DejaVu Sans, in ems."""
ELLIPSIS = "…"


class Outline(NamedTuple):
    """One em high with y down. It starts at x = 0, and y = 0 is the middle of a capital."""

    path: Path
    width: float


@cache
def _font(bold: bool) -> FT2Font:
    font = FT2Font(f"{get_data_path()}/fonts/ttf/DejaVuSans{'-Bold' if bold else ''}.ttf")
    font.set_size(_EM, 72)
    return font


@lru_cache(maxsize=1024)
def _glyph(letter: str, bold: bool) -> Outline:
    font = _font(bold)
    if letter.isspace():
        letter = " "
    elif not letter.isprintable() or not font.get_char_index(ord(letter)):
        letter = "?" if letter.isalnum() else " "
    glyph = font.load_char(ord(letter), LoadFlags.NO_HINTING)
    points, codes = font.get_path()
    path = Path(points * (1 / _EM, -1 / _EM) + (0, _CAPITAL / 2), codes)
    return Outline(path, glyph.linearHoriAdvance / 65536 / _EM)


@lru_cache(maxsize=2048)
def outline(text: str, bold: bool = False) -> Outline:
    parts, width = [], 0.0
    for letter in unicodedata.normalize("NFC", text):
        glyph = _glyph(letter, bold)
        if len(glyph.path):
            parts.append(Path(np.add(glyph.path.vertices, (width, 0)), glyph.path.codes))
        width += glyph.width
    return Outline(Path.make_compound_path(*parts), width)


def measure(text: str, bold: bool = False) -> float:
    """In ems."""
    return sum(_glyph(letter, bold).width for letter in text)


def shorten(text: str, ems: float, bold: bool = False) -> str:
    """The text, or as much of it as fits with an ellipsis."""
    if measure(text, bold) <= ems:
        return text
    room = ems - measure(ELLIPSIS, bold)
    for count, letter in enumerate(text):
        room -= _glyph(letter, bold).width
        if room < 0:
            return text[:count].rstrip() + ELLIPSIS
    return text


def wrap(text: str, ems: float, most: int, bold: bool = False) -> list[str]:
    """At most this many lines. The last takes all that is left, however long."""
    lines: list[str] = []
    for word in text.split():
        if lines and (len(lines) == most or measure(f"{lines[-1]} {word}", bold) <= ems):
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
