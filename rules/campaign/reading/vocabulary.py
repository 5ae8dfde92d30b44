"""The words that the campaign's reader knows, and the names that a position adds to them."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from rules.campaign.board import City
from rules.campaign.position import Position
from rules.words.lemmas import Lemmas
from rules.words.lexer import Lexicon
from rules.words.places import PlaceNames
from rules.words.vocabulary import Vocabulary

MODES = ("attack", "defence", "hold", "siege", "march")
POOLS = ("infantry", "vehicles")
_MISTYPED = (*MODES, "retreat", "banner", "drop", "airlift", "reinforce", "repair", "recruit", "uprising", "infantry")
"""The meanings whose lemmas a typo may stand for."""


@dataclass(frozen=True)
class CampaignVocabulary:
    """The two stages have separate words, so teaching the interpreter a word cannot make it execute."""

    grammar: Vocabulary
    plain: frozenset[str]
    """Those of the grammar's phrases that the bot writes itself."""
    lemmas: Lemmas
    """The interpreter's words."""

    def grammar_forms(self, meaning: str) -> list[str]:
        """The grammar's phrases that have a meaning, as they are written."""
        return self._forms_by_meaning[meaning]

    @cached_property
    def _forms_by_meaning(self) -> dict[str, list[str]]:
        forms: dict[str, list[str]] = {}
        for phrase, meaning in self.grammar.phrases.items():
            forms.setdefault(meaning, []).extend(self.grammar.written[phrase])
        return forms

    @cached_property
    def typo_candidates(self) -> list[str]:
        """The words that a typo may have meant. The commonest forms of orders come first, and so win a tie."""
        forms = [word for written in self.grammar.written.values() for word in " ".join(written).split()]
        return list(dict.fromkeys([*" ".join(sorted(self.plain)).split(), *forms, *self.lemmas.words_for(_MISTYPED)]))

    def lexicon(self, position: Position) -> Lexicon:
        """The grammar's words, with this campaign's tokens and cities."""
        names, board = position.scenario.type_names, position.board
        letters = [*(letter for _, letter in names.values()), *names]
        english = position.scenario.language == "en"
        cities = _city_names(self.grammar, board.cities)
        return Lexicon(self.grammar, letters, cities, board.columns, POOLS, english, guesses_typos=False)


@lru_cache(maxsize=64)
def _city_names(vocabulary: Vocabulary, cities: tuple[City, ...]) -> PlaceNames:
    return PlaceNames(vocabulary, {city.at: city.name for city in cities})


def own_name(position: Position, army: str, written: str) -> str | None:
    """The full name of the army's token that is written so, with or without its prefix. It may not exist."""
    for name in (position.scenario.armies[army].prefix + written, written):
        if _army_of(position, name) == army:
            return name
    return None


def is_enemy_name(position: Position, army: str, written: str) -> bool:
    """Whether those are the letters of an enemy's tokens. For Chaos, `П1` is both its own name and an enemy's."""
    armies = position.scenario.armies
    other = _army_of(position, written)
    return other is not None and armies[other].side != armies[army].side


def is_another_armys_name(position: Position, army: str, written: str) -> bool:
    """Whether those are the letters of an enemy's or an ally's tokens."""
    return _army_of(position, written) not in (None, army)


def _army_of(position: Position, name: str) -> str | None:
    army, _ = position.scenario.type_names.get(name.rstrip("0123456789"), (None, None))
    return army
