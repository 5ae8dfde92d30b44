"""Whatever is carried out without a question, spelt back, accounts for every word and number of its message."""

import random
import re
from dataclasses import replace

import pytest

from bot.games.campaign.stock import load_scenario
from rules.campaign import commands as c
from rules.campaign.movement import Mover
from rules.campaign.position import Position
from rules.campaign.reading.reader import read_without_search
from rules.campaign.reading.spelling import hex_label
from rules.dice import NoDice
from rules.protocol import GM, Reading
from rules.words.lexer import read_words
from rules.words.vocabulary import is_latin
from tests.campaign.rules.random_games import GAME, KeyedDice, english_steps, read, steps, written
from tests.long_runs import short_and_long

pytestmark = pytest.mark.xdist_group("random_games")

STEPS = {"ru": steps, "en": english_steps}
LINKS = {"move", "to", "in", "at", "from", "via", "with", "and", "title", "mode", "points", "stay"}
"""Words that only hold an order together, and so leave nothing in its spelling."""
SIGNS = {"arrow", "dash", "comma", "line", "mark"}


def mutated(rng, step, language):
    """A legal order after a few changes: a synonym, an extra word, number, hex or name, a lost word or a swap."""
    grammar = GAME.vocabulary.grammar
    phrases = [forms[0] for forms in grammar.written.values() if is_latin(forms[0]) == (language == "en")]
    tokens = list(step.before.tokens.values())
    first = step.before.tokens.get(getattr(step.command.orders[0], "token", ""), tokens[0])
    near = [hex_label(language, place) for place in (first.at or step.scenario.board.cities[0].at).within(2)]
    extras = [phrases, phrases, near, [token.name for token in tokens], ["2", "21", "200"], [",", "\n", "->", ".", ":"]]
    words = written(step.scenario, step.command).split(" ")
    for _ in range(rng.randint(1, 3)):
        index = rng.randrange(len(words))
        change = rng.choice(["synonym", "extra", "extra", "lost", "swap"])
        meaning = grammar.phrases.get((words[index],))
        if change == "synonym" and meaning:
            words[index] = rng.choice(GAME.vocabulary.grammar_forms(meaning))
        elif change == "lost" and len(words) > 1:
            del words[index]
        elif change == "swap":
            words.insert(rng.randrange(len(words)), words.pop(index))
        else:
            words.insert(rng.randint(0, len(words)), rng.choice(rng.choice(extras)))
    return " ".join(words)


def left_over(position, army, text, command):
    """The words and numbers of the text that the command's spelling lacks. A token's own hex may be stated."""
    lexicon = GAME.vocabulary.lexicon(position)
    spelling = written(position.scenario, command)
    said, _ = read_words(text, lexicon)
    spelt, _ = read_words(spelling, lexicon)
    prefix = position.scenario.armies[army].prefix
    stay = {word.text for word in said if word.meaning == "name"} if "stay" in {w.meaning for w in said} else set()
    names = stay | {word.text for word in spelt if word.meaning == "name"}
    own_hexes = {position[name].at for name in names if name in position.state.tokens} - {None}
    places = own_hexes | {word.place for word in spelt}
    meanings = {word.meaning for word in spelt} | LINKS | SIGNS

    def is_accounted_for(word):
        if word.place:
            return word.place in places
        if word.meaning == "name":
            return not names.isdisjoint({word.text, prefix + word.text})
        return word.meaning in meanings

    # The numbers are taken from the text itself, so that one which the lexer drops is noticed too.
    # A list's first number may lack its sign.
    without_list_numbers = re.sub(r"(?m)^\s*\d{1,2}\s*[.:]|\A1 ", "", text)
    numbers = set(re.findall(r"\d+", without_list_numbers))
    known_numbers = set(re.findall(r"\d+", " ".join([spelling, *names, *map(str, own_hexes)])))
    return [word.text for word in said if not is_accounted_for(word)] + sorted(numbers - known_numbers)


@pytest.mark.parametrize("language", STEPS)
@short_and_long("count", 1500, 20000)
def test_an_accepted_message_has_nothing_left_over(language, count):
    rng = random.Random(3)
    legal = [step for step in STEPS[language]() if isinstance(step.command, c.Orders) and step.played]
    accepted = 0
    for _ in range(count):
        step = rng.choice(legal)
        text = mutated(rng, step, language)
        reading = read(step.scenario, step.before, step.seat, text)
        if isinstance(reading, Reading) and not reading.doubts:
            accepted += 1
            assert left_over(Position(step.scenario, step.before), step.seat, text, reading.commands[0]) == [], text
    assert accepted > count // 20


@pytest.mark.parametrize("language", STEPS)
@short_and_long("count", 600, 10000)
def test_what_is_read_without_search_is_accepted_and_is_played_without_search(language, count, monkeypatch):
    rng = random.Random(4)
    legal = [step for step in STEPS[language]() if isinstance(step.command, c.Orders) and step.played]
    found = 0
    for _ in range(count):
        step = rng.choice(legal)
        text = rng.choice([mutated(rng, step, language), written(step.scenario, step.command)])
        public = Position(step.scenario, GAME.view(step.scenario, step.before, ()))
        with monkeypatch.context() as patch:
            patch.delattr(Mover, "reach")
            patch.delattr(Mover, "through")
            command = read_without_search(GAME.vocabulary, public, step.seat, text)
            if command is None:
                continue
            GAME.play(step.scenario, step.before, step.seat, command, KeyedDice())
        assert read(step.scenario, step.before, step.seat, text) == Reading((command,)), text
        found += 1
    assert count // 10 < found < count


def test_what_may_lead_to_a_flight_or_must_be_confirmed_is_not_read_without_search():
    demo = load_scenario("demo")
    state = GAME.play(demo, demo.position, GM, c.Start(None), NoDice()).state
    for text in ("П1 Ч12;К28 Ч12;К29 атака", "конец хода"):
        state = GAME.play(demo, state, "guard", read(demo, state, "guard", text).commands[0], NoDice()).state

    def quickly(text, state=state, **switches):
        scenario = replace(demo, switches=replace(demo.switches, **switches))
        return read_without_search(GAME.vocabulary, Position(scenario, state), "chaos", text)

    assert quickly("ХП3 оборона")
    for text in ("ХП1 отступление", "ХП3 оборона, конец хода"):
        assert not read(demo, state, "chaos", text).doubts
        assert quickly(text) is None
    with_routed = replace(state, tokens=state.tokens | {"Б1": replace(state.tokens["Б1"], routed=True)})
    assert quickly("ХП3 оборона", with_routed) is None
    assert quickly("ХП3 оборона", one_order_per="army") is None
    assert quickly("ХП3 оборона", always_confirm=True) is None


def test_the_check_notices_a_dropped_mode_and_a_dropped_hex():
    step = next(step for step in steps() if step.before.phase == "turn" and step.seat == "guard")
    position = Position(step.scenario, step.before)
    command = c.Orders((c.Manoeuvre("П1", banner=True),))
    assert left_over(position, "guard", "П1 Ч77;К78 оборона баннер", command) == ["ч77 к78", "оборона", "77", "78"]
