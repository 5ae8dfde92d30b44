"""What must hold for any message."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games.campaign.scenarios import load_scenario
from rules.campaign import commands as c
from rules.dice import NoDice
from rules.protocol import GM, Reading, Refusal
from rules.words.vocabulary import Vocabulary
from tests.rules.walks import GAME, KeyedDice, attempt, read, steps, written

SEATS = ("guard", "marines", "chaos", GM, None)
CONSEQUENCES = {"contact", "ambush"}
"""Doubts about what an order would bring about, and not about its words."""
SIGNS = (
    "->",
    "-",
    ",",
    ";",
    ".",
    ":",
    "\n",
    "?",
    "(",
    ")",
    "*",
    "~~",
    "> ",
    "«",
    "1)",
    "5",
    "12",
    "1 200",
    "Ч12",
    "К28",
)


def one_step_of_each_phase():
    return list({step.before.phase: step for step in steps()}.values())


def orders(*, played):
    return [step for step in steps() if isinstance(step.command, c.Orders) and step.played == played]


def assert_is_an_outcome(step, seat, text):
    """Whatever is offered for confirming can be played, as far as anyone can see."""
    outcome = read(step.scenario, step.before, seat, text)
    assert outcome is None or isinstance(outcome, Refusal | Reading)
    if isinstance(outcome, Reading):
        assert outcome.doubts or len(outcome.commands) == 1, text
        view = GAME.view(step.scenario, step.before, ())
        for command in outcome.commands:
            refused = isinstance(attempt(step.scenario, view, seat, command, NoDice()), Refusal)
            assert not (refused and isinstance(command, c.Orders)), text


@settings(derandomize=True, deadline=None, max_examples=150, database=None)
@given(st.text(max_size=60) | st.text("П1ХБЧКчк 28;,.\n>~*-4gx$²٣", max_size=30), st.sampled_from(SEATS))
def test_no_text_crashes_the_reader(text, seat):
    for step in one_step_of_each_phase():
        assert_is_an_outcome(step, seat, text)


def test_no_salad_of_known_words_crashes_the_reader():
    luck, by_meaning = random.Random(1), {}
    for phrase, meaning in GAME.vocabulary.phrases.items():
        by_meaning.setdefault(meaning, []).append(" ".join(phrase))
    kinds, places = list(by_meaning.values()), one_step_of_each_phase() * 20 + steps()[::5]
    for _ in range(5000):
        step = luck.choice(places)
        seat = step.seat if luck.random() < 0.8 else luck.choice(SEATS)
        token = luck.choice(
            [t for t in step.before.tokens.values() if t.army == seat] or [*step.before.tokens.values()]
        )
        city = luck.choice(step.scenario.board.cities)
        near = [str(place) for place in (token.at or city.at).within(2)]
        sources = [[*step.before.tokens, "П9"], near, near, [city.name], SIGNS, *luck.choices(kinds, k=7)]
        words = [luck.choice(luck.choice(sources)) for _ in range(luck.randrange(1, 7))]
        words.insert(luck.choice([0, 0, 0, 1, 9]), token.name if luck.random() < 0.9 else "")
        assert_is_an_outcome(step, seat, " ".join(words))


def test_an_unknown_word_anywhere_stops_an_order_from_being_accepted():
    luck = random.Random(2)
    for step in orders(played=True)[::4]:
        words = written(step.command).split(" ")
        for index in range(len(words) + 1):
            stranger = luck.choice(["вчера", "нет", "бы", "ой,", ", шутка,", "\nнаверное\n", "maybe", "🤔", "ъ"])
            text = " ".join([*words[:index], stranger, *words[index:]])
            outcome = read(step.scenario, step.before, step.seat, text)
            assert not isinstance(outcome, Reading) or outcome.doubts, text


def assert_reads_back(step, command):
    outcome = read(step.scenario, step.before, step.seat, written(command))
    assert isinstance(outcome, Reading), (written(command), outcome)
    assert outcome.commands == (command,), written(command)
    assert {doubt.code for doubt in outcome.doubts} <= CONSEQUENCES, written(command)


def test_a_legal_order_reads_back_from_its_spelling():
    for step in orders(played=True):
        # What follows an interception is lost unjudged, so it need not have been a legal order.
        if step.command.orders[1:] == () or all(told.event.kind != "intercepted" for told in step.outcome.events):
            assert_reads_back(step, step.command)


def test_advice_reads_back_from_its_spelling_and_is_legal():
    advised = 0
    for step in orders(played=False)[::2]:
        outcome = read(step.scenario, step.before, step.seat, written(step.command))
        if isinstance(outcome, Refusal) and outcome.advice:
            advised += 1
            assert_reads_back(step, outcome.advice)
            view = GAME.view(step.scenario, step.before, ())
            assert not isinstance(attempt(step.scenario, view, step.seat, outcome.advice, KeyedDice()), Refusal)
    assert advised > 100


@pytest.mark.parametrize(
    "piece", ["~", ",", "ﷺ", "П1 ", "не ", "ч1к20 ч35к20 ", "ч12к28 ч12к27 ", "снять оборону ", "ремонт ", "g1 x12r28 "]
)
def test_the_longest_message_is_not_carried_out_by_accident(piece):
    demo = load_scenario("demo")
    state = GAME.play(demo, GAME.initial(demo), GM, c.Start(), NoDice()).state
    outcome = read(demo, state, "guard", ("П1 " + piece * 4000)[:4000])
    assert isinstance(outcome, Refusal) or outcome.doubts


def test_an_outsider_is_answered_only_when_it_gives_an_order():
    step = next(step for step in steps() if step.before.phase == "turn")
    assert read(step.scenario, step.before, None, "П1 Ч12;К28").code == "staff-only"
    assert read(step.scenario, step.before, GM, "конец хода").code == "staff-only"
    assert read(step.scenario, step.before, None, "П1 молодцы") is None


def test_a_word_cannot_have_two_meanings():
    with pytest.raises(ValueError, match="two meanings"):
        Vocabulary({"attack": ["удар(|ить)"], "defence": ["Удар"]}, [], {}, [])
