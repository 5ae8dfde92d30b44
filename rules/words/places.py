"""The names of places, in all their cases."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from rules.hexes import Hex
from rules.words.vocabulary import Phrase, Vocabulary


class _Name(NamedTuple):
    place: Hex
    forms: list[list[str]]
    """The forms of each of its words. The first is the word as the map has it."""


class PlaceNames:
    """Matches a name word by word, since a name of three words has 200,000 forms as a whole."""

    def __init__(self, vocabulary: Vocabulary, names: Mapping[Hex, str]) -> None:
        declined = [_Name(place, vocabulary.forms(name)) for place, name in names.items()]
        self._names = [name for name in declined if name.forms]
        self._as_on_map = {tuple(forms[0] for forms in name.forms): name.place for name in self._names}
        self._by_first_word: dict[str, list[_Name]] = {}
        for name in self._names:
            for form in name.forms[0]:
                self._by_first_word.setdefault(form, []).append(name)

    def find(self, phrase: Phrase) -> Hex | None:
        """The place of that name. A form that two places share stands for the one whose name it is, or for neither."""
        if phrase in self._as_on_map:
            return self._as_on_map[phrase]
        places = [name.place for name in self._beginning_with(phrase) if len(name.forms) == len(phrase)]
        return places[0] if len(places) == 1 else None

    def has_beginning(self, phrase: Phrase) -> bool:
        """Whether some place's name is those words, or begins with them."""
        return any(self._beginning_with(phrase))

    @cached_property
    def one_word_forms(self) -> dict[str, Hex]:
        """Each form of the names that have one word, with its place."""
        forms = [form for name in self._names if len(name.forms) == 1 for form in name.forms[0]]
        return {form: place for form in forms if (place := self.find((form,)))}

    def _beginning_with(self, phrase: Phrase) -> Iterator[_Name]:
        for name in self._by_first_word.get(phrase[0], ()) if phrase else ():
            is_long_enough = len(name.forms) >= len(phrase)
            if is_long_enough and all(word in forms for word, forms in zip(phrase, name.forms, strict=False)):
                yield name
