"""The scenarios and the vocabulary that ship with the bot."""

import re
import tomllib
from dataclasses import replace
from functools import cache
from importlib.resources import files
from typing import Any

from pydantic import TypeAdapter

from bot.games.campaign.boards import load_board
from bot.games.campaign.positions import PositionTable, build_position
from rules.campaign.scenario import Scenario
from rules.words.vocabulary import Vocabulary

STOCK = ("classic", "alliance", "demo")


def _data(path: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath(f"data/{path}.toml").read_text(encoding="utf-8"))


def _in_english(value: Any, glossary: dict[str, dict[str, str]]) -> Any:
    if isinstance(value, dict):
        return {_in_english(key, glossary): _in_english(item, glossary) for key, item in value.items()}
    if isinstance(value, list):
        return [_in_english(item, glossary) for item in value]
    letter = "|".join(sorted(glossary["letters"], key=len, reverse=True))
    if isinstance(value, str) and re.fullmatch(rf"({letter})+\d*", value):
        return re.sub(letter, lambda found: glossary["letters"][found[0]], value)
    return glossary["names"].get(value, value)


@cache
def load_scenario(name: str, language: str = "ru") -> Scenario:
    """A stock scenario: the shared numbers, with its own board, rosters and perhaps a ready position."""
    shared, own = _data("stock"), _data(f"scenarios/{name}")
    board = load_board(own["board"])
    if language == "en":
        glossary = _data("english")
        shared, own = _in_english([shared, own], glossary)
        board = replace(board, cities=tuple(replace(c, name=glossary["names"][c.name]) for c in board.cities))
    armies = {army: {**shared["armies"][army], "roster": roster} for army, roster in own.pop("rosters").items()}
    position = own.pop("position", None)
    data = {**shared, **own, "armies": armies, "board": board, "language": language}
    scenario = TypeAdapter(Scenario).validate_python(data, extra="forbid")
    if position is None:
        return scenario
    return replace(scenario, position=build_position(scenario, PositionTable.model_validate(position)))


@cache
def load_vocabulary() -> Vocabulary:
    data = _data("vocabulary/ru")
    return Vocabulary(data["acts"] | data["words"], data["acts"], data["spelling"], data["endings"])
