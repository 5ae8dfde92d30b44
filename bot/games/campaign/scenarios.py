"""The scenarios and the vocabulary that ship with the bot."""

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


@cache
def load_scenario(name: str) -> Scenario:
    """A stock scenario: the shared numbers, with its own board, rosters and perhaps a ready position."""
    shared, own = _data("stock"), _data(f"scenarios/{name}")
    armies = {army: {**shared["armies"][army], "roster": roster} for army, roster in own.pop("rosters").items()}
    position = own.pop("position", None)
    data = {**shared, **own, "armies": armies, "board": load_board(own["board"])}
    scenario = TypeAdapter(Scenario).validate_python(data, extra="forbid")
    if position is None:
        return scenario
    return replace(scenario, position=build_position(scenario, PositionTable.model_validate(position)))


@cache
def load_vocabulary() -> Vocabulary:
    data = _data("vocabulary/ru")
    return Vocabulary(data["acts"] | data["words"], data["acts"], data["spelling"], data["endings"])
