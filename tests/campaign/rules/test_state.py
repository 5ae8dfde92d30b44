"""The quick copy of a state or a token."""

from dataclasses import replace

import pytest

from bot.games.campaign.stock import load_scenario
from rules.campaign.state import copy_with


def test_a_quick_copy_equals_an_ordinary_one_and_leaves_the_original_alone():
    state = load_scenario("demo").position
    token = state.tokens["П1"]
    assert copy_with(state, stage=9, turn=None) == replace(state, stage=9, turn=None)
    assert {copy_with(token, ap=1)} == {replace(token, ap=1)}
    assert (state.stage, token.ap) == (5, 100)


def test_a_quick_copy_refuses_a_misspelt_field():
    with pytest.raises(TypeError, match="State has no field stages"):
        copy_with(load_scenario("demo").position, stages=9)
