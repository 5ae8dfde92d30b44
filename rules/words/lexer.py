"""Cuts a message into words and gives each its meaning. A word without one is kept, with the meaning `unknown`."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from rules.protocol import Doubt, UserText
from rules.words.markup import (
    from_english_layout,
    from_latin,
    from_latin_names,
    from_russian_layout,
    mend_hexes,
    mend_names,
    strip_markup,
)
from rules.words.names import Names
from rules.words.numbers import Word, at, read_numbers
from rules.words.places import PlaceNames
from rules.words.vocabulary import LETTERS, Phrase, Vocabulary, fold, is_cyrillic, is_latin, unfold

_PIECE = re.compile(
    f"(?P<letters>{LETTERS})"
    r"""
      | (?P<number>[0-9]{1,6}(?![0-9]))
      | (?P<arrow>[-‐-―−=~]{0,8}>+ | [→⇒⇨⟶⟹⟼➔➙-➾⮕⭢▶▷▸►›↠↣↦↪⇛⇝⇢⇾↑↓↗↘↙↖⬆⬇⤵⤴🡒🡢🠖👉])
      | (?P<dash>[-‐-―−=]+)
      | (?P<line>\n)
      | (?P<comma>[,;.!|+&•·] | :(?=[ \t]*\n))
      | (?P<question>[?¿])
      | (?P<mark>[:/\\()\[\]#«»“”„"'‘’])
      | (?P<unknown>\d+|\S)""",
    re.VERBOSE,
)
_LONGEST_GLUED = 3
"""The most letters of a name or a label that are looked for at the end of another word."""
_MOST_GUESSES = 30
"""Looking for what a typo meant is slow, and a message with more unknown words than this is no order."""
_LONGEST_RETYPED = 600
"""Each guess about the keyboard reads the whole text again, so a longer one is taken as it was typed."""


class _Found(NamedTuple):
    """Words, and how many pieces they were made from. A piece is a run of letters, a number or a sign."""

    words: list[Word]
    length: int


@dataclass(frozen=True)
class Lexicon:
    """A vocabulary, and the names that one game adds to it."""

    vocabulary: Vocabulary
    token_letters: Collection[str]
    places: PlaceNames
    columns: Collection[int]
    units: Collection[str]
    """The meanings that make the number beside them an amount."""
    english: bool = False
    """The game is played in English, so a word in Latin letters is not taken for a Russian one."""
    guesses_typos: bool = True
    """Without it a misspelt word stays unknown, for a reader that knows more words than the vocabulary does."""


def read_words(text: str, lexicon: Lexicon) -> tuple[list[Word], list[Doubt]]:
    """The words of a message, and the guesses that it took to read them."""
    text, doubts = strip_markup(text)
    best = _Lexer(text, lexicon, [])
    if best.count_unexplained() and len(text) <= _LONGEST_RETYPED:
        for retypings in _retypings(text, lexicon):
            attempts = [best.retyped(retype, doubt) for retype, doubt in retypings]
            best = min([best, *attempts], key=_Lexer.count_unexplained)
    return best.words, doubts + best.doubts


def _retypings(text: str, lexicon: Lexicon) -> Iterator[list[tuple[Callable[[str], str], Doubt]]]:
    """The ways to undo a slip, dictation or a wrong keyboard. Of each list, at most one is used."""
    yield [(mend_hexes, Doubt("slip"))]
    if lexicon.vocabulary.dictation:
        yield [(lexicon.vocabulary.dictation.retype, Doubt("dictated"))]
    yield [(partial(mend_names, letters=lexicon.token_letters), Doubt("slip"))]
    keyboards: list[tuple[Callable[[str], str], Doubt]] = []
    if lexicon.english:
        keyboards.append((from_russian_layout, Doubt("layout")))
    elif re.search(r"[a-z]|(?<!\S)[,<]\d", text):  # The key of Б gives a comma, or < with Shift.
        keyboards += [(from_english_layout, Doubt("layout")), (from_latin, Doubt("latin"))]
    if any(map(is_cyrillic, lexicon.token_letters)):
        keyboards.append((from_latin_names, Doubt("latin")))
    yield keyboards


def _piece(match: re.Match[str]) -> Word:
    kind, text = match.lastgroup or "", match[0]
    return Word(kind, text, int(text) if kind == "number" else 0)


class _Lexer:
    """One try at reading a text. The result is in `words` and `doubts`."""

    def __init__(self, text: str, lexicon: Lexicon, retypings: list[Doubt]) -> None:
        self.text = text
        self.retypings = retypings
        self.lexicon = lexicon
        self.vocabulary = lexicon.vocabulary
        self.doubts = list(retypings)
        self.guesses = 0
        self._looked_up: dict[str, Word | None] = {}
        matches = list(_PIECE.finditer(text))
        self.pieces = [_piece(match) for match in matches]
        self.folded = [fold(piece.text) for piece in self.pieces]
        self.names = Names(lexicon.token_letters, lexicon.vocabulary, self.pieces, matches)
        self.words = read_numbers(self._give_meanings(), lexicon.columns, lexicon.units, self.doubts)

    def retyped(self, retype: Callable[[str], str], doubt: Doubt) -> "_Lexer":
        """Another try, on the text as that function changes it."""
        text = retype(self.text)
        return self if text == self.text else _Lexer(text, self.lexicon, [*self.retypings, doubt])

    def count_unexplained(self) -> int:
        """How many words are unknown, or are numbers that belong to no hex."""
        return sum(word.meaning in ("unknown", "number") for word in self.words)

    def _give_meanings(self) -> list[Word]:
        words: list[Word] = []
        index = 0
        while index < len(self.pieces):
            if self.pieces[index].meaning != "letters":
                words.append(self.pieces[index])
                index += 1
                continue
            found = self._words_at(index)
            may_end_pair = self.lexicon.guesses_typos and words and found.words[0].meaning == "unknown"
            if may_end_pair and (pair := self._misspelt_pair(words[-1], index)):
                words[-1] = pair
            else:
                words += found.words
            index += found.length
        return words

    def _words_at(self, index: int) -> _Found:
        known = self._name(index) or self._label(index) or self._phrase(index)
        return known or self._glued(index) or self._misspelt(index)

    def _name(self, index: int) -> _Found | None:
        found = self.names.at(index)
        if found is None:
            return None
        name, length = found
        return _Found([name], length)

    def _label(self, index: int) -> _Found | None:
        """The Ч or К of a hex. They are the commonest words, and need no search for a longer phrase."""
        is_letter_before_number = len(self.folded[index]) == 1 and at(self.pieces, index + 1).meaning == "number"
        word = self._known(self.pieces[index].text) if is_letter_before_number else None
        return _Found([word], 1) if word and word.meaning in ("column", "diagonal") else None

    def _phrase(self, index: int) -> _Found | None:
        """The longest run of pieces that is a place or is in the vocabulary. A hyphen inside it does not count."""
        found: _Found | None = None
        phrase: Phrase = ()
        begun: Phrase = ()
        typed: list[str] = []
        for end in range(index, min(index + self.vocabulary.longest + 1, len(self.pieces))):
            if self.folded[end] == "-":
                continue
            begun += (self.folded[end],)
            if begun not in self.vocabulary.beginnings and not self.lexicon.places.has_beginning(begun):
                break
            if end > index and self._takes_number(end):
                break
            typed.append(self.pieces[end].text)
            if word := self._known(" ".join(typed)):
                found = _Found([word], end + 1 - index)
                phrase = begun
        if found and self._is_doubtful(found.words[0], phrase):
            self.doubts.append(Doubt("report", {"word": UserText(found.words[0].text)}))
        return found

    def _is_doubtful(self, word: Word, phrase: Phrase) -> bool:
        """A word of the vocabulary may be no order if it is a hedged form, or if a place has the same name."""
        is_also_a_place = self.lexicon.places.find(phrase) is not None
        return word.place is None and (phrase in self.vocabulary.hedged or is_also_a_place)

    def _takes_number(self, index: int) -> bool:
        """In `отходит к28 ч12` the `к` is a label, and in `do I1` the `I` starts a name. Neither ends a phrase."""
        is_label = self.vocabulary.phrases.get((self.folded[index],)) == "diagonal"
        return (is_label and at(self.pieces, index + 1).meaning == "number") or self.names.at(index) is not None

    def _known(self, typed: str) -> Word | None:
        if typed not in self._looked_up:
            self._looked_up[typed] = self._look_up(typed)
        return self._looked_up[typed]

    def _look_up(self, typed: str) -> Word | None:
        """The text as a phrase of the vocabulary or as a place, if it is one."""
        phrase = tuple(fold(typed).split())
        for written in self.vocabulary.written.get(phrase, ()):
            if self._may_stand_for(typed, written):
                return Word(self.vocabulary.phrases[phrase], written)
        if place := self.lexicon.places.find(phrase):
            return Word("hex", typed, place=place)
        return None

    def _may_stand_for(self, typed: str, written: str) -> bool:
        """Look-alikes do not cross languages: `то` is never `to`, and in English `he` is not `не`."""
        if is_latin(written):
            return all(map(is_latin, typed.split()))
        return is_cyrillic(typed) or not self.lexicon.english

    def _glued(self, index: int) -> _Found | None:
        """A word with no space between it and a hex or a name: `нач12к28`, `атакахп1`."""
        text, digits = self.pieces[index].text, at(self.pieces, index + 1)
        if digits.meaning != "number":
            return None
        if "l" in text and (letters := self.names.spelt(text.replace("l", "i"))):  # `l1` looks like `I1`.
            name = Word("name", f"{letters}{digits.number}")
            self._note_typo(text + digits.text, name)
            return _Found([name], 2)
        for cut in range(max(1, len(text) - _LONGEST_GLUED), len(text)):
            head, tail = self._known(text[:cut]), self._known(text[cut:])
            if head is None or (fold(text[:cut]),) in self.vocabulary.hedged:
                continue
            if tail and tail.meaning == "column":
                return _Found([head, tail], 1)
            if cut > 1 and not self.names.has_space_after(index) and (letters := self.names.spelt(text[cut:])):
                name = Word("name", f"{letters}{digits.number}")
                self._note_typo(text + digits.text, head, name)
                return _Found([head, name], 2)
        return None

    def _misspelt(self, index: int) -> _Found:
        """A misspelt pair such as `конец хада`, or else a misspelt word, or else an unknown one."""
        self.guesses += 1
        unknown = _Found([Word("unknown", self.pieces[index].text)], 1)
        if self.guesses > _MOST_GUESSES or not self.lexicon.guesses_typos:
            return unknown
        lengths = (2, 1) if at(self.pieces, index + 1).meaning == "letters" else (1,)
        for length in lengths:
            text = " ".join(piece.text for piece in self.pieces[index : index + length])
            meant = self.vocabulary.nearest(fold(text), self.lexicon.places.one_word_forms)
            # One piece may be two words run together, but two pieces must be two words.
            if meant is None or length not in (1, len(meant)):
                continue
            if word := self._known(unfold(" ".join(meant), like=text)):
                self._note_typo(text, word)
                return _Found([word], length)
        return unknown

    def _misspelt_pair(self, before: Word, index: int) -> Word | None:
        """A misspelt order of two words whose first is known by itself, such as `end trun`."""
        if before.meaning in ("name", "unknown") or self.guesses > _MOST_GUESSES or not before.text.isalpha():
            return None
        text = f"{before.text} {self.pieces[index].text}"
        meant = self.vocabulary.nearest(fold(text), ())
        if meant is None or len(meant) != 2:
            return None
        word = self._known(unfold(" ".join(meant), like=text))
        if word is None or word.meaning not in self.vocabulary.acts:
            return None
        self._note_typo(text, word)
        return word

    def _note_typo(self, typed: str, *meant: Word) -> None:
        self.doubts.append(Doubt("typo", {"word": UserText(typed), "meant": " ".join(word.text for word in meant)}))
