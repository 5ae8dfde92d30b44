"""Reads the boards that ship with the bot: a grid with a character per hex, and a list of cities."""

import re
import tomllib
from functools import cache
from importlib.resources import files

from rules.campaign.board import Board, City, Terrain
from rules.hexes import Hex

BRIDGE = "#"
SIGNS: dict[str, Terrain] = {
    ".": "open",
    "=": "road",
    "*": "road",  # a city
    BRIDGE: "road",
    "f": "forest",
    "r": "ruins",
    "~": "river",
    "^": "mountain",
}
ZONE_DEPTH = 3


def parse_hex(text: object) -> Hex:
    """A hex as data files write it: `Ч12;К27`."""
    found = re.fullmatch(r"\s*Ч?\s*(\d{1,3})\s*[;,]\s*[КK]?\s*(\d{1,3})\s*", str(text), re.IGNORECASE)
    if not found:
        raise ValueError(f"{text!r} is not a hex; write it like Ч12;К27")
    return Hex(int(found[1]), int(found[2]))


@cache
def load_board(name: str) -> Board:
    data = tomllib.loads((files(__package__) / "data" / "boards" / f"{name}.toml").read_text(encoding="utf-8"))
    rows = [line.split() for line in data["grid"].strip().splitlines()]
    width = len(rows[0])
    signs = {
        Hex(column, row + (width - column) // 2): sign
        for row, line in enumerate(rows, 1)
        for column, sign in enumerate(line, 1)
        if sign != "_"
    }
    places = sorted(signs)
    columns = [[place for place in places if place.column == column] for column in range(1, width + 1)]
    return Board(
        hexes={kind: tuple(place for place in places if SIGNS[signs[place]] == kind) for kind in SIGNS.values()},
        cities=tuple(
            City(parse_hex(city["at"]), city["class"], city["name"], tuple(city.get("has", ())))
            for city in data["cities"]
        ),
        zones=(
            tuple(place for column in columns for place in column[:ZONE_DEPTH]),
            tuple(place for column in columns for place in column[-ZONE_DEPTH:]),
        ),
        bridges=tuple(place for place in places if signs[place] == BRIDGE),
    )
