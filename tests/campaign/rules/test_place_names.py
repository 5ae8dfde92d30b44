"""Finding a place by its name in any case."""

import pytest

from bot.games.campaign.vocabulary import load_vocabulary
from rules.hexes import Hex
from rules.words.places import PlaceNames
from rules.words.vocabulary import fold

HIVE, LUMEN, LUMENA, FORT = (Hex(1, number) for number in range(4))
NAMES = {HIVE: "Улей Новая Надежда", LUMEN: "Люмен", LUMENA: "Люмена", FORT: "Fort 7", Hex(2, 2): ""}
PLACES = PlaceNames(load_vocabulary().grammar, NAMES)


def phrase(text):
    return tuple(fold(text).split())


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("улей новая надежда", HIVE),
        ("улей новой надежды", HIVE),
        ("улей новая", None),
        ("улей новая надежда два", None),
        ("улей старая надежда", None),
        ("люмен", LUMEN),
        ("люмена", LUMENA),
        ("люмене", None),
        ("fort 7", FORT),
        ("", None),
    ],
)
def test_a_name_is_found_whole_and_only_if_it_can_mean_one_place(text, place):
    assert PLACES.find(phrase(text)) == place


def test_the_beginning_of_a_name_is_known():
    texts = ("улей", "улей новую", "новая", "люмен новая")
    assert [PLACES.has_beginning(phrase(text)) for text in texts] == [True, True, False, False]


def test_the_forms_of_one_word_leave_out_those_that_two_places_share():
    assert PLACES.one_word_forms[fold("люмен")] == LUMEN
    assert not {fold("люмене"), fold("улей")} & PLACES.one_word_forms.keys()
