"""The words that a game understands, each with its meaning."""

import re
from collections.abc import Iterable, Mapping
from itertools import product

from rapidfuzz.distance import DamerauLevenshtein
from rapidfuzz.process import extractOne

_LOOK_ALIKES = str.maketrans("abcehkmoptxyёë", "авсенкмортхуее")
_SHORTEST_TYPO = 5
_LONG_WORD = 9

Phrase = tuple[str, ...]


def fold(text: str) -> str:
    """One spelling for every letter case, ё and е, and the Latin letters that look like Cyrillic ones."""
    return text.lower().translate(_LOOK_ALIKES)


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
        those that a place's name can take."""
        self.acts = frozenset(acts)
        self.spelling = dict(spelling)
        self.endings = tuple(endings)
        self.phrases: dict[Phrase, str] = {}
        for meaning, patterns in meanings.items():
            for form in (form for pattern in patterns for form in expand(pattern)):
                if self.phrases.setdefault(tuple(fold(form).split()), meaning) != meaning:
                    raise ValueError(f"{form!r} has two meanings")
        self._act_words = [phrase[0] for phrase, m in self.phrases.items() if len(phrase) == 1 and m in self.acts]

    def forms(self, name: str) -> list[Phrase]:
        """A place's name in all its cases. Of a name in several words only the first three decline."""
        words = re.findall(r"[^\W\d_]+|\d+", fold(name))
        choices = [self._declined(word) if index < 3 else [word] for index, word in enumerate(words)]
        return list(product(*choices)) if words else []

    def _declined(self, word: str) -> list[str]:
        if len(word) < 4:
            return [word]
        ending = max((ending for ending in self.endings if word.endswith(ending)), key=len, default="")
        stems = dict.fromkeys([word, word.removesuffix(ending), word[:-1] if ending else word])
        return [word, *(stem + other for stem in stems for other in self.endings)]

    def nearest(self, word: str, names: Iterable[str]) -> str | None:
        """The order word or place that a misspelt word most likely is."""
        if len(word) < _SHORTEST_TYPO:
            return None
        slips = 2 if len(word) >= _LONG_WORD else 1
        found = extractOne(word, [*self._act_words, *names], scorer=DamerauLevenshtein.distance, score_cutoff=slips)
        return found[0] if found else None
