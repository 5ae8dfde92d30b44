"""The words that a game understands, each with its meaning."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

from rules.words.dictation import Dictation

_LATIN, _CYRILLIC = "abcehkmoptxy", "авсенкмортху"
_LOOK_ALIKES = str.maketrans(_LATIN + "ёë’", _CYRILLIC + "ее'")
_SHORTEST_MEANT = 5
"""A shorter word is never taken to be what a typo meant, since too much is one slip away from it."""
_LONG_WORD = 9
"""A word of this length may have two slips, and a shorter one only one."""
_DECLINED_WORDS = 3
_SHORTEST_DECLINED = 4

LETTERS = r"[^\W\d_]+(?:['’][^\W\d_]+)*"
"""The pattern of a word. An apostrophe, as in `don't`, does not split it."""

Phrase = tuple[str, ...]


@lru_cache(maxsize=20_000)
def fold(text: str) -> str:
    """One spelling for every letter case, ё and е, and the Latin letters that look like Cyrillic ones."""
    return text.lower().translate(_LOOK_ALIKES)


def unfold(folded: str, like: str) -> str:
    """Folded text as it reads best: in Latin letters if it can be and the other text has some."""
    latin = folded.translate(str.maketrans(_CYRILLIC, _LATIN))
    if is_latin(like) and not is_cyrillic(latin):
        return latin
    return folded


def is_latin(text: str) -> bool:
    """Whether the text has any Latin letter."""
    return bool(re.search("[a-z]", text, re.IGNORECASE))


def is_cyrillic(text: str) -> bool:
    """Whether the text has any Russian letter."""
    return bool(re.search("[а-яё]", text, re.IGNORECASE))


def expand(pattern: str) -> list[str]:
    """Every form that a pattern stands for. `атак(а|ой)` gives `атака` and `атакой`."""
    parts = re.split(r"\((.*?)\)", pattern)
    return ["".join(choice) for choice in product(*(part.split("|") for part in parts))]


class Vocabulary:
    """The phrases of one game in one language. A phrase is kept as a tuple of folded words."""

    def __init__(
        self,
        meanings: Mapping[str, Iterable[str]],
        acts: Iterable[str],
        endings: Iterable[str],
        dictation: Dictation | None = None,
    ) -> None:
        """`meanings` gives the patterns of each meaning. A pattern that starts with `?` is hedged."""
        self.acts = frozenset(acts)
        """The meanings that order something."""
        self.endings = tuple(endings)
        """The case endings that a place's name can take."""
        self.dictation = dictation
        self.phrases: dict[Phrase, str] = {}
        """The meaning of each phrase."""
        self.written: dict[Phrase, list[str]] = {}
        """Each phrase before it was folded. The Latin `k` and the Cyrillic `к` are one phrase."""
        self.hedged: set[Phrase] = set()
        """Forms that may mean something other than an order, such as the past tense."""
        for meaning, patterns in meanings.items():
            for pattern in patterns:
                self._add(meaning, pattern)
        self.longest = max(map(len, self.phrases))
        """The most words in a phrase."""
        self.beginnings = {phrase[:length] for phrase in self.phrases for length in range(1, len(phrase) + 1)}
        """Each phrase, and each run of words that one begins with."""
        self._typo_candidates = self._list_typo_candidates()

    def _add(self, meaning: str, pattern: str) -> None:
        for form in expand(pattern.removeprefix("?")):
            phrase = tuple(fold(form).split())
            if self.phrases.setdefault(phrase, meaning) != meaning:
                raise ValueError(f"{form!r} has two meanings")
            self.written.setdefault(phrase, []).append(form)
            if pattern.startswith("?"):
                self.hedged.add(phrase)

    def _list_typo_candidates(self) -> list[str]:
        """What a typo may have meant. Orders come first, so that they win a tie."""
        phrases = [phrase for phrase in self.phrases if len(phrase) <= 2 and phrase not in self.hedged]
        phrases.sort(key=lambda phrase: self.phrases[phrase] not in self.acts)
        return [text for text in map(" ".join, phrases) if len(text) >= _SHORTEST_MEANT]

    def forms(self, name: str) -> list[list[str]]:
        """Each word of a place's name in all its cases. Only the first three words of a Russian name decline."""
        words = re.findall(rf"{LETTERS}|\d+", fold(name))
        declining = _DECLINED_WORDS if is_cyrillic(name) else 0
        choices = [self._declined(word) for word in words[:declining]]
        return choices + [[word] for word in words[declining:]]

    def _declined(self, word: str) -> list[str]:
        """Every ending on every likely stem. Forms that do not exist do no harm, as nobody types them."""
        if len(word) < _SHORTEST_DECLINED:
            return [word]
        stems = [word]
        if own_ending := max(filter(word.endswith, self.endings), key=len, default=""):
            stems += [word.removesuffix(own_ending), word[:-1]]
        forms = [stem + ending for stem, ending in product(stems, self.endings)]
        return list(dict.fromkeys([word, *forms]))

    def nearest(self, text: str, names: Iterable[str]) -> Phrase | None:
        """The word, pair of words or place that a misspelling most likely is."""
        if len(text) < _SHORTEST_MEANT - 1:
            return None
        slips = 2 if len(text) >= _LONG_WORD and " " not in text else 1
        found = extractOne(text, [*names, *self._typo_candidates], scorer=OSA.distance, score_cutoff=slips)
        return tuple(found[0].split()) if found else None
