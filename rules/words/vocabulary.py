"""The words that a game understands, each with its meaning."""

import re
from collections.abc import Iterable, Mapping
from itertools import product

from rapidfuzz.distance import OSA
from rapidfuzz.process import extractOne

_LATIN, _CYRILLIC = "abcehkmoptxy", "авсенкмортху"
_LOOK_ALIKES = str.maketrans(_LATIN + "ёë’", _CYRILLIC + "ее'")
_SHORTEST_MEANT = 5
_LONG_WORD = 9

LETTERS = r"[^\W\d_]+(?:['’][^\W\d_]+)*"
"""A word. `don't` is one."""

Phrase = tuple[str, ...]


def fold(text: str) -> str:
    """One spelling for every letter case, ё and е, and the Latin letters that look like Cyrillic ones."""
    return text.lower().translate(_LOOK_ALIKES)


def unfold(folded: str, like: str) -> str:
    """Folded text as it reads best: in Latin letters if it can be and the other text has some."""
    latin = folded.translate(str.maketrans(_CYRILLIC, _LATIN))
    return folded if is_cyrillic(latin) or not is_latin(like) else latin


def is_latin(text: str) -> bool:
    return bool(re.search("[a-z]", text, re.IGNORECASE))


def is_cyrillic(text: str) -> bool:
    return bool(re.search("[а-яё]", text, re.IGNORECASE))


def expand(pattern: str) -> list[str]:
    """`атак(а|ой)` is `атака` and `атакой`."""
    parts = re.split(r"\((.*?)\)", pattern)
    return ["".join(choice) for choice in product(*(part.split("|") for part in parts))]


class Vocabulary:
    def __init__(
        self,
        meanings: Mapping[str, Iterable[str]],
        acts: Iterable[str],
        spelling: Mapping[str, str],
        endings: Iterable[str],
    ) -> None:
        """`acts` are the meanings that order something, `spelling` is how the bot writes them, and `endings` are
        those that a place's name can take. A pattern that starts with `?` is hedged."""
        self.acts = frozenset(acts)
        self.spelling = dict(spelling)
        self.endings = tuple(endings)
        self.phrases: dict[Phrase, str] = {}
        self.written: dict[Phrase, list[str]] = {}
        """Each phrase before it was folded. The Latin `k` and the Cyrillic `к` are one phrase."""
        self.hedged: set[Phrase] = set()
        """Forms that may mean something other than an order, such as the past tense."""
        for meaning, patterns in meanings.items():
            for pattern in patterns:
                for form in expand(pattern.removeprefix("?")):
                    phrase = tuple(fold(form).split())
                    if self.phrases.setdefault(phrase, meaning) != meaning:
                        raise ValueError(f"{form!r} has two meanings")
                    self.written.setdefault(phrase, []).append(form)
                    if pattern.startswith("?"):
                        self.hedged.add(phrase)
        self.longest = max(map(len, self.phrases))
        plain = (phrase for phrase in self.phrases if len(phrase) <= 2 and phrase not in self.hedged)
        acts_first = sorted(plain, key=lambda phrase: self.phrases[phrase] not in self.acts)
        self._spellings = [text for phrase in acts_first if len(text := " ".join(phrase)) >= _SHORTEST_MEANT]

    def forms(self, name: str) -> list[Phrase]:
        """A place's name in all its cases. Only a Russian name declines, and only in its first three words."""
        words, declining = re.findall(rf"{LETTERS}|\d+", fold(name)), 3 if is_cyrillic(name) else 0
        choices = [self._declined(word) if index < declining else [word] for index, word in enumerate(words)]
        return list(product(*choices)) if words else []

    def _declined(self, word: str) -> list[str]:
        if len(word) < 4:
            return [word]
        ending = max((ending for ending in self.endings if word.endswith(ending)), key=len, default="")
        stems = dict.fromkeys([word, word.removesuffix(ending), word[:-1] if ending else word])
        return list(dict.fromkeys([word, *(stem + other for stem in stems for other in self.endings)]))

    def nearest(self, text: str, names: Iterable[str]) -> Phrase | None:
        """The word, pair of words or place that a misspelling most likely is."""
        if len(text) < _SHORTEST_MEANT - 1:
            return None
        slips = 2 if len(text) >= _LONG_WORD and " " not in text else 1
        found = extractOne(text, [*names, *self._spellings], scorer=OSA.distance, score_cutoff=slips)
        return tuple(found[0].split()) if found else None
