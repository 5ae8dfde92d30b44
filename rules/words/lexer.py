"""Cuts a message into words and gives each its meaning. Nothing is dropped unseen: what has none is `unknown`."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from rules.hexes import Hex
from rules.protocol import Doubt
from rules.words.figures import Word, at, read_figures
from rules.words.markup import from_english_layout, from_latin, strip_markup
from rules.words.vocabulary import Phrase, Vocabulary, fold

_PIECE = re.compile(
    r"""(?P<letters>[^\W\d_]+)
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
_MOST_GUESSES = 30
"""Looking for what a typo meant is slow, and a message with more strange words than this is no order."""

_Found = tuple[list[Word], int]
"""Words, and how many pieces they were made from."""


@dataclass(frozen=True)
class Lexicon:
    """A vocabulary, and the names that one game adds to it."""

    vocabulary: Vocabulary
    token_letters: Collection[str]
    places: Mapping[Phrase, Hex]
    columns: Collection[int]
    units: Collection[str]
    """The meanings that make the number beside them an amount."""


def read_words(text: str, lexicon: Lexicon) -> tuple[list[Word], list[Doubt]]:
    """The words of a message, and the guesses that it took to read them."""
    text, doubts = strip_markup(text)
    tries = [_Lexer(text, lexicon, [])]
    if tries[0].strange() and re.search(r"[a-z]|(?<!\S)[,<]\d", text):
        tries.append(_Lexer(from_english_layout(text), lexicon, [Doubt("layout")]))
        tries.append(_Lexer(from_latin(text), lexicon, [Doubt("latin")]))
    best = min(tries, key=_Lexer.strange)
    return best.words, doubts + best.doubts


class _Lexer:
    def __init__(self, text: str, lexicon: Lexicon, doubts: list[Doubt]) -> None:
        self.lexicon, self.doubts, self.guesses = lexicon, doubts, 0
        self.matches = list(_PIECE.finditer(text))
        self.pieces = [
            Word(found.lastgroup or "", found[0], int(found[0]) if found.lastgroup == "number" else 0)
            for found in self.matches
        ]
        self.folded = [fold(piece.text) for piece in self.pieces]
        words = read_figures(self._meanings(), lexicon.columns, lexicon.units, doubts)
        self.words = [word for word in words if word.meaning != "mark"]

    def strange(self) -> int:
        return sum(word.meaning in ("unknown", "number") for word in self.words)

    def _meanings(self) -> list[Word]:
        words: list[Word] = []
        index = 0
        while index < len(self.pieces):
            if self.pieces[index].meaning == "letters":
                found, length = self._name(index) or self._phrase(index) or self._glued(index) or self._guess(index)
            else:
                found, length = [self.pieces[index]], 1
            words += found
            index += length
        return words

    def _name(self, index: int) -> _Found | None:
        """A token's letters and its number, perhaps with a hyphen or № between."""
        letters = self.folded[index]
        if letters not in self.lexicon.token_letters:
            return None
        gap = at(self.pieces, index + 1).text in ("-", "–", "—", "#")
        digits = at(self.pieces, index + 1 + gap)
        if digits.meaning == "number" and len(digits.text) <= 2:
            apart = self.matches[index].end() < self.matches[index + 1].start()
            return [Word("name", f"{letters.upper()}{digits.number}", label="apart" if apart else None)], 2 + gap
        return None

    def _phrase(self, index: int) -> _Found | None:
        """The longest run of pieces that is a place or is in the vocabulary. A hyphen inside it does not count."""
        found: _Found | None = None
        phrase: Phrase = ()
        for end in range(index, min(index + self.lexicon.vocabulary.longest + 1, len(self.pieces))):
            if self.folded[end] == "-":
                continue
            if self.pieces[end].meaning not in ("letters", "number") or self._takes_number(index, end):
                break
            phrase += (self.folded[end],)
            if word := self._known(phrase):
                found = [word], end + 1 - index
        if found and tuple(found[0][0].text.split()) in self.lexicon.vocabulary.hedged:
            self.doubts.append(Doubt("report", {"word": found[0][0].text}))
        return found

    def _takes_number(self, index: int, end: int) -> bool:
        """In `отходит к28 ч12` the `к` is a label, and not the end of a phrase."""
        label = self.lexicon.vocabulary.phrases.get((self.folded[end],)) == "diagonal"
        return end > index and label and at(self.pieces, end + 1).meaning == "number"

    def _known(self, phrase: Phrase) -> Word | None:
        if phrase in self.lexicon.vocabulary.phrases:
            return Word(self.lexicon.vocabulary.phrases[phrase], " ".join(phrase))
        if phrase in self.lexicon.places:
            return Word("hex", " ".join(phrase), place=self.lexicon.places[phrase])
        return None

    def _glued(self, index: int) -> _Found | None:
        """A word with no space between it and a hex or a name: `нач12к28`, `атакахп1`."""
        text, digits = self.folded[index], at(self.pieces, index + 1)
        if digits.meaning != "number":
            return None
        for cut in range(max(1, len(text) - 3), len(text)):
            head, tail = self._known((text[:cut],)), self._known((text[cut:],))
            if head is None or (text[:cut],) in self.lexicon.vocabulary.hedged:
                continue
            if tail and tail.meaning == "column":
                return [head, tail], 1
            if text[cut:] in self.lexicon.token_letters and cut > 1:
                name = f"{text[cut:].upper()}{digits.number}"
                self.doubts.append(Doubt("typo", {"word": text + digits.text, "meant": f"{head.text} {name}"}))
                return [head, Word("name", name)], 2
        return None

    def _guess(self, index: int) -> _Found:
        """A misspelt word, or the first of a misspelt pair such as `конец хада`."""
        self.guesses += 1
        lengths = (2, 1) if at(self.pieces, index + 1).meaning == "letters" else (1,)
        for length in lengths if self.guesses <= _MOST_GUESSES else ():
            text = " ".join(self.folded[index : index + length])
            places = (phrase[0] for phrase in self.lexicon.places if len(phrase) == 1)
            meant = self.lexicon.vocabulary.nearest(text, places)
            if meant and (word := self._known(meant)) and (length == 1 or len(meant) == 2):
                self.doubts.append(Doubt("typo", {"word": text, "meant": word.text}))
                return [word], length
        return [Word("unknown", self.pieces[index].text)], 1
