"""Reads a message, which is then accepted, asked about, refused or left alone. It also reads commands' options."""

import re

from rules.hexes import Hex
from rules.protocol import Doubt, Reading, Refusal, Seat, UserText, distinct
from rules.tactics import commands as c
from rules.tactics import event_scenes, turns
from rules.tactics.position import Position
from rules.tactics.reading.club_words import with_club_properties
from rules.tactics.reading.completion import readings
from rules.tactics.reading.figure_names import with_token_titles
from rules.tactics.reading.partial_orders import StepReader
from rules.tactics.reading.scene_actions import read_scene_action
from rules.tactics.reading.talk import NUMBERED, is_talk, is_typed_answer
from rules.words.lexer import Lexicon, read_words
from rules.words.numbers import Word
from rules.words.places import PlaceNames
from rules.words.vocabulary import Vocabulary, fold

_ZERO_FOR_LETTER = re.compile(r"(?<!\S)0[1-9][0-9]?(?![^\s,]|,[0-9])")
"""A squad's name that was typed with a zero: `01` for `О1`."""


def read_message(vocabulary: Vocabulary, position: Position, seat: Seat | None, text: str) -> Reading[c.Command] | None:
    """The commands that a message may mean, or None if it is talk. An order that can mean nothing legal is refused."""
    if position.state.phase == "scene" and seat:
        scene_action = read_scene_action(vocabulary, position, seat, text)
        if scene_action:
            return scene_action
    vocabulary = with_club_properties(vocabulary, _own_properties(position, seat))
    words, doubts = _words_of(vocabulary, position, text)
    words = _with_bare_ending(position, seat, words)
    if position.state.phase == "turn" and seat in position.seats(position.active):
        words = with_token_titles(position, words, doubts)
    if is_talk(position, seat, words, doubts):
        if is_typed_answer(position, seat, words):
            raise Refusal("tactics-use-buttons")
        return None
    try:
        commands = _read_commands(position, seat, words, doubts)
    except Refusal as refusal:
        # Guesses about the words may explain a refusal. This game's own guesses are about an order that has failed.
        refusal.doubts = distinct([doubt for doubt in doubts if not doubt.code.startswith("tactics-")])
        raise
    return Reading(commands, distinct(doubts))


def _own_properties(position: Position, seat: Seat | None) -> list[str]:
    """Only one's own figures add words, so that no player can change how another's orders are read."""
    if seat not in position.state.players:
        return []
    return [key for figure in position.in_zone("squad", position.strategist_of(seat)) for key in figure.properties]


def _with_bare_ending(position: Position, seat: Seat | None, words: list[Word]) -> list[Word]:
    """A word such as `конец` ends the turn or the scene if it is all that the player to move says, or ends an order.

    It is hedged in the vocabulary, and so is always asked about. Anywhere else it is an unknown word.
    """
    state = position.state
    plain = [word._replace(meaning="unknown") if word.meaning == "end" else word for word in words]
    spoken = [index for index, word in enumerate(words) if word.meaning not in ("comma", "line", "filler")]
    is_to_move = state.phase in ("turn", "scene") and seat in position.seats(position.active)
    if not is_to_move or not spoken or words[spoken[-1]].meaning != "end":
        return plain
    is_alone = all(words[index].meaning in ("end", "and", "reply") for index in spoken)
    ends_order = state.phase == "turn" and words[spoken[0]].meaning == "squad"
    if not is_alone and not ends_order:
        return plain
    ending = words[spoken[-1]]._replace(meaning="end-turn" if state.phase == "turn" else "end-scene")
    return [ending] if is_alone else [*plain[: spoken[-1]], ending]


def _read_commands(
    position: Position, seat: Seat | None, words: list[Word], doubts: list[Doubt]
) -> tuple[c.Command, ...]:
    said = {word.meaning for word in words}
    if "not" in said:
        raise Refusal("negation")
    doubts += [Doubt(meaning) for meaning in ("question", "condition") if meaning in said]
    partials = StepReader(position, doubts).read(words)
    if "end-scene" in said and not partials:
        event_scenes.require_playing(position, seat or "")
        return (c.EndScene(),)
    turns.require_turn(position, seat)
    return tuple(c.Orders(steps) for steps in readings(position, partials, doubts))


def _words_of(vocabulary: Vocabulary, position: Position, text: str) -> tuple[list[Word], list[Doubt]]:
    letters = {phrase[0] for phrase, meaning in vocabulary.phrases.items() if meaning in NUMBERED}
    columns = {place.column for place in position.setup.board.hexes}
    text, corrections = _correct_zeros(position, text)
    words, doubts = read_words(text, Lexicon(vocabulary, letters, PlaceNames(vocabulary, {}), columns, ()))
    return [_resolve_name(vocabulary, word) for word in words if word.meaning != "mark"], doubts + corrections


def _correct_zeros(position: Position, text: str) -> tuple[str, list[Doubt]]:
    """The text with `О1` for `01` wherever there is such a squad, and a doubt for each correction."""
    doubts = []

    def correct(found: re.Match[str]) -> str:
        typed = found[0]
        if int(typed) not in position.state.squads:
            return typed
        meant = f"О{typed[1:]}"
        doubts.append(Doubt("typo", {"word": UserText(typed), "meant": meant}))
        return meant

    return _ZERO_FOR_LETTER.sub(correct, text), doubts


def _resolve_name(vocabulary: Vocabulary, word: Word) -> Word:
    """A name such as `О1` gets its number, and the meaning of its letters. `отряд` with no number is a filler."""
    if word.meaning in NUMBERED:
        return word._replace(meaning="filler")
    if word.meaning != "name":
        return word
    letters = word.text.rstrip("0123456789")
    return word._replace(meaning=vocabulary.phrases[fold(letters),], number=int(word.text[len(letters) :]))


def read_place(vocabulary: Vocabulary, position: Position, text: str) -> Hex:
    """The hex in a command's option. It must be all that the text holds."""
    words, doubts = _words_of(vocabulary, position, text)
    if doubts or len(words) != 1 or words[0].place is None:
        raise Refusal("tactics-not-a-hex", text=UserText(text))
    return words[0].place


def read_names(vocabulary: Vocabulary, position: Position, text: str, what: str) -> tuple[int, ...]:
    """The numbers of the squads, tokens or figures in a command's option. `what` says which of the three.

    Phones send the whole label of a suggestion, so what follows a `·` is ignored, unless it names another figure.
    """
    name, _, label = text.partition("·")
    words, _ = _words_of(vocabulary, position, name)
    numbers = tuple(word.number for word in words if word.meaning in (what, "number"))
    has_other_words = any(word.meaning not in (what, "number", "comma", "and") for word in words)
    if not numbers or has_other_words or (what == "figure" and _names_a_figure(vocabulary, position, label)):
        raise Refusal("tactics-not-a-name", text=UserText(text), what=what)
    return numbers


def _names_a_figure(vocabulary: Vocabulary, position: Position, text: str) -> bool:
    words, _ = _words_of(vocabulary, position, text)
    return any(word.meaning == "figure" for word in words)
