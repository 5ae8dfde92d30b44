"""Cuts a message into words and gives each its meaning. Nothing is dropped unseen: what has none is `unknown`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from rules.hexes import Hex
from rules.protocol import Doubt
from rules.words.markup import from_english_layout, from_latin, strip_markup
from rules.words.vocabulary import Phrase, Vocabulary, fold

_PIECE = re.compile(
    r"""(?P<letters>[^\W\d_]+)
      | (?P<number>[0-9]{1,6}(?![0-9]))
      | (?P<arrow>[-‐-―−=~]*>+ | [→⇒⇨⟶⟹➔➙-➾⮕▶►↦⇢⇾↑↓↗↘↙↖⬆⬇⤵⤴])
      | (?P<dash>[-‐-―−=]+)
      | (?P<line>\n)
      | (?P<comma>[,;.!|+])
      | (?P<question>[?¿])
      | (?P<mark>[:/\\()\[\]#«»“”„"'‘’])
      | (?P<unknown>\d+|\S)""",
    re.VERBOSE,
)
_INSIDE_HEX = ("dash", "comma", "mark")
_LABELS = ("column", "diagonal")
_LONGEST_PHRASE = 5
_LARGEST_COORDINATE = 499


class Word(NamedTuple):
    meaning: str
    """One from the vocabulary, a kind of `_PIECE`, or `name`, `hex`, `pair` (a hex without Ч and К) or `half`."""
    text: str
    number: int = 0
    place: Hex | None = None
    label: str | None = None
    """Which coordinate a `half` is."""


@dataclass(frozen=True)
class Lexicon:
    """A vocabulary, and the names that one game adds to it."""

    vocabulary: Vocabulary
    token_letters: Collection[str]
    places: Mapping[Phrase, Hex]
    columns: Collection[int]
    units: Collection[str]
    """The meanings that make the number before them an amount."""


def read_words(text: str, lexicon: Lexicon) -> tuple[list[Word], list[Doubt]]:
    """The words of a message, and the guesses that it took to read them."""
    text, doubts = strip_markup(text)
    tries = [_Lexer(text, lexicon, [])]
    if re.search(r"[a-z]|(?<!\S)[,<]\d", text):
        tries.append(_Lexer(from_english_layout(text), lexicon, [Doubt("layout")]))
        tries.append(_Lexer(from_latin(text), lexicon, [Doubt("latin")]))
    best = min(tries, key=lambda lexer: sum(word.meaning in ("unknown", "number") for word in lexer.words))
    return best.words, doubts + best.doubts


class _Lexer:
    def __init__(self, text: str, lexicon: Lexicon, doubts: list[Doubt]) -> None:
        self.lexicon = lexicon
        self.doubts = doubts
        pieces = [
            Word(found.lastgroup or "", found[0], int(found[0]) if found.lastgroup == "number" else 0)
            for found in _PIECE.finditer(text)
        ]
        self.words = [word for word in self._hexes(self._meanings(pieces)) if word.meaning != "mark"]

    def _meanings(self, pieces: list[Word]) -> list[Word]:
        words: list[Word] = []
        index = 0
        while index < len(pieces):
            if pieces[index].meaning == "letters":
                found, length = self._name(pieces, index) or self._phrase(pieces, index) or self._guess(pieces[index])
            else:
                found, length = [pieces[index]], 1
            words += found
            index += length
        return words

    def _name(self, pieces: list[Word], index: int) -> tuple[list[Word], int] | None:
        """A token's letters and its number, perhaps with a hyphen or № between."""
        letters = fold(pieces[index].text)
        gap = _at(pieces, index + 1).text in ("-", "#")
        digits = _at(pieces, index + 1 + gap)
        if letters in self.lexicon.token_letters and digits.meaning == "number" and len(digits.text) <= 2:
            return [Word("name", f"{letters.upper()}{digits.number}")], 2 + gap
        return None

    def _phrase(self, pieces: list[Word], index: int) -> tuple[list[Word], int] | None:
        """The longest run of pieces that is a place or is in the vocabulary. A hyphen inside it does not count."""
        for length in range(min(_LONGEST_PHRASE, len(pieces) - index), 0, -1):
            run = pieces[index : index + length]
            phrase = tuple(fold(piece.text) for piece in run if piece.text != "-")
            if run[-1].text != "-" and (word := self._known(phrase)):
                return [word], length
        return None

    def _known(self, phrase: Phrase) -> Word | None:
        if phrase in self.lexicon.vocabulary.phrases:
            return Word(self.lexicon.vocabulary.phrases[phrase], " ".join(phrase))
        if phrase in self.lexicon.places:
            return Word("hex", " ".join(phrase), place=self.lexicon.places[phrase])
        return None

    def _guess(self, piece: Word) -> tuple[list[Word], int]:
        text = fold(piece.text)
        head, label = self._known((text[:-1],)), self._known((text[-1],))
        if head and label and label.meaning == "column":  # `нач12к28`
            return [head, label], 1
        places = (phrase[0] for phrase in self.lexicon.places if len(phrase) == 1)
        meant = self.lexicon.vocabulary.nearest(text, places)
        if meant and (word := self._known((meant,))):
            self.doubts.append(Doubt("typo", {"word": piece.text, "meant": meant}))
            return [word], 1
        return [Word("unknown", piece.text)], 1

    def _hexes(self, words: list[Word]) -> list[Word]:
        """Join labels to their numbers, and numbers into hexes."""
        words = self._amounts(_labelled(words))
        joined: list[Word] = []
        index = 0
        while index < len(words):
            word, second = words[index], _skip(words, index + 1)
            if found := self._hex(words, index, second, joined):
                joined.append(found)
                index = second + 1
                continue
            counts = word.meaning == "number" and words[index + 1 : index + 2] and words[index + 1].text in ".)"
            if not (counts and word.number < 100 and _at(words, second).meaning == "name"):  # `2)` in mid-line
                joined.append(word)
            index += 1
        return joined

    def _amounts(self, words: list[Word]) -> list[Word]:
        """`1 200 пехоты` is one number."""
        for index in range(len(words) - 2, 0, -1):
            thousands, rest = words[index - 1], words[index]
            if (
                thousands.meaning == rest.meaning == "number"
                and (len(thousands.text), len(rest.text)) == (1, 3)
                and words[index + 1].meaning in self.lexicon.units
                and (index < 2 or _at(words, index - 2).meaning not in ("number", "half", *_INSIDE_HEX))
            ):
                text = thousands.text + rest.text
                words[index - 1 : index + 1] = [Word("number", text, int(text))]
        return words

    def _hex(self, words: list[Word], index: int, second: int, earlier: list[Word]) -> Word | None:
        one, two = words[index], _at(words, second)
        if not {one.meaning, two.meaning} <= {"number", "half"} or max(one.number, two.number) > _LARGEST_COORDINATE:
            return None
        if two.meaning == "number" and _at(words, second + 1).meaning in self.lexicon.units:
            return None
        text, labels = f"{one.text} {two.text}", (one.label, two.label)
        if labels == ("diagonal", "column"):
            carried = _at(words, _skip(words, second + 1)).label == "diagonal"  # `Ч12 К28, К29, Ч13 К29`
            if carried and any(word.meaning == "hex" and word.label != "diagonal" for word in earlier):
                return None
            return Word("hex", text, place=Hex(two.number, one.number), label="diagonal")
        if two.label == "column" or labels == ("diagonal", "diagonal"):
            return None
        column = one.number
        if one.label == "diagonal":  # `к 12;28`: a preposition, or a hex the wrong way round
            self.doubts.append(Doubt("hex", {"at": Hex(column, two.number)}))
        elif not one.label and column not in self.lexicon.columns and re.fullmatch(r"4\d+", one.text):
            column = int(one.text[1:])  # 4 looks like Ч
            self.doubts.append(Doubt("hex", {"at": Hex(column, two.number)}))
        return Word("hex" if any(labels) else "pair", text, place=Hex(column, two.number))


def _labelled(words: list[Word]) -> list[Word]:
    """Make a label and its number one `half`. A К with no number is the preposition."""
    result: list[Word] = []
    index = 0
    while index < len(words):
        word = words[index]
        gap = _at(words, index + 1).meaning == "dash" or _at(words, index + 1).text in (":", ".")
        digits = _at(words, index + 1 + gap)
        if word.meaning in _LABELS and digits.meaning == "number":
            result.append(Word("half", word.text + digits.text, digits.number, label=word.meaning))
            index += 2 + gap
            continue
        if word.meaning in _LABELS:
            leads = word.meaning == "diagonal" and _at(words, index + 1).meaning not in ("line", "comma")
            word = word._replace(meaning="to" if leads else "unknown")
        result.append(word)
        index += 1
    return result


def _at(words: list[Word], index: int) -> Word:
    return words[index] if index < len(words) else Word("line", "\n")


def _skip(words: list[Word], index: int) -> int:
    """The index of the next word that is not punctuation."""
    while _at(words, index).meaning in _INSIDE_HEX:
        index += 1
    return index
