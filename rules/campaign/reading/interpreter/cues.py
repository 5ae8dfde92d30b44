"""Gives each word of free text its meaning from the lemma lists, and mends typos."""

from dataclasses import dataclass, field, replace
from operator import attrgetter

from rules.campaign.position import Position
from rules.campaign.reading.vocabulary import MODES, CampaignVocabulary
from rules.hexes import Hex
from rules.protocol import Doubt, UserText
from rules.words.lemmas import Typed, nearest
from rules.words.numbers import Word
from rules.words.vocabulary import fold, is_cyrillic, is_latin, unfold

SUPPLY = ("reinforce", "repair", "recruit")
TOKEN_ACTS = (*MODES, *SUPPLY, "marches", "breakout", "retreat", "banner", "drop", "airlift", "pursue", "losses")
ARMY_ACTS = ("uprising", "end-turn", "concede")
TOKEN_TYPES = ("infantry", "armour", "air", "orbital", "militia", "besieged")
DIRECTIONS = ("north", "south", "east", "west", "north-east", "north-west", "south-east", "south-west")
MOVING = ("move", "approach", "take")
PREPOSITIONS = ("to", "in", "at", "from", "via", "toward", "near")
ORDERING = (*TOKEN_ACTS, *ARMY_ACTS, *DIRECTIONS, "place", "place-of", "amount", "leave", "stay")
"""The meanings that make a phrase say something about an order."""

_MOST_ANALYSED = 45
"""How many different words of a message get their lemmas. It keeps a long message quick."""
_MOST_TYPOS = 6
_MEANING = attrgetter("meaning")
_SIGNS = {".": "stop", "!": "stop", "?": "?", ":": "colon", "/": "slash", "(": "comma", ")": "comma", "+": "plus"}
_SIGNS |= dict.fromkeys('«»“”„"', "quote")


@dataclass(frozen=True)
class Cue:
    """A word, a phrase or a sign, with what it means."""

    meaning: str
    """A meaning from the lemma lists, a kind of punctuation, `unknown`, `number`, `amount`, `place` or `token`."""
    text: str
    tags: frozenset[str] = frozenset()
    """Its grammar, and what the later steps find out about it."""
    number: int = 0
    place: Hex | None = None
    own: tuple[str, ...] = ()
    """For a `token`, the staff's tokens that it may stand for."""
    enemies: tuple[str, ...] = field(default=())
    """For a `token`, the enemies that it may stand for."""

    def tagged(self, *tags: str) -> "Cue":
        """The same cue with more tags."""
        return replace(self, tags=self.tags.union(tags))


NOTHING = Cue("nothing", "")


def at(cues: list[Cue], index: int) -> Cue:
    """The cue at that index, or `NOTHING` beyond either end."""
    return cues[index] if 0 <= index < len(cues) else NOTHING


def has(cues: list[Cue], *meanings: str) -> bool:
    """Whether any of the cues has one of the meanings."""
    return not set(meanings).isdisjoint(map(_MEANING, cues))


def count_unknown(cues: list[Cue]) -> int:
    """How many words mean nothing to the reader. Emoji and other signs do not count."""
    return sum(cue.meaning == "unknown" and cue.text.isalpha() for cue in cues)


def read_cues(vocabulary: CampaignVocabulary, position: Position, words: list[Word], doubts: list[Doubt]) -> list[Cue]:
    """The cues of a message, without the words that add nothing."""
    cues: list[Cue] = []
    for word in words:
        cues += _raw_cues(position, word)
    cues = [_as_number(vocabulary, cue) for cue in _looked_up(vocabulary, cues)]
    mended = _with_typos_mended(vocabulary, position, cues, doubts)
    return [cue for cue in mended if cue.meaning != "filler"]


def _raw_cues(position: Position, word: Word) -> list[Cue]:
    """A phrase of the grammar is taken apart again, since its words may belong to other phrases here."""
    if word.place:
        return [Cue("place", word.text, _place_tags(position, word), place=word.place)]
    if word.meaning in ("name", "half", "number"):
        return [Cue(word.meaning, word.text, frozenset(filter(None, [word.label])), word.number)]
    if word.meaning in ("comma", "mark", "line", "dash") or word.text == "?":
        meaning = _SIGNS.get(word.text, word.meaning)
        return [] if meaning == "mark" else [Cue(meaning, word.text)]
    if word.meaning == "arrow":
        return [Cue("word", word.text, frozenset({"arrow"}))]
    return [Cue("word", _one_alphabet(text)) for text in word.text.split()]


def _place_tags(position: Position, word: Word) -> frozenset[str]:
    if word.text[-1].isdigit():
        return frozenset({word.meaning, word.label or "unlabelled"})
    assert word.place
    is_declined = fold(word.text) != fold(position.board.city_at[word.place].name)
    is_prepositional = is_declined and word.text.endswith(("е", "ии"))
    return frozenset({"city", "prepositional"} if is_prepositional else {"city"})


def _one_alphabet(text: str) -> str:
    if is_latin(text) and is_cyrillic(text):
        return fold(text)
    return text.replace("ё", "е").replace("’", "'")


def _looked_up(vocabulary: CampaignVocabulary, cues: list[Cue]) -> list[Cue]:
    """Replace each run of words with the phrases that it holds. A hyphen inside a phrase does not count."""
    lemmas = vocabulary.lemmas
    joined = [cue for index, cue in enumerate(cues) if not _is_hyphen(cues, index)]
    analysed = _words_to_analyse(joined)
    typed = [Typed(cue.text if cue.meaning == "word" else "", ()) for cue in joined]
    typed = [word._replace(forms=lemmas.analyse(word.text)) if word.text in analysed else word for word in typed]
    result = []
    index = 0
    while index < len(joined):
        cue = joined[index]
        found = lemmas.match(typed, index) if cue.meaning == "word" else None
        if found:
            text = " ".join(word.text for word in typed[index : index + found.length])
            cue = Cue(found.meaning, text, found.tags)
        elif "arrow" in cue.tags:
            cue = Cue("arrow", cue.text)
        elif cue.meaning == "word":
            cue = Cue("unknown", cue.text, typed[index].forms[0].tags if typed[index].forms else frozenset())
        result.append(cue)
        index += found.length if found else 1
    return result


def _as_number(vocabulary: CampaignVocabulary, cue: Cue) -> Cue:
    if cue.meaning.isdigit():
        return replace(cue, meaning="number", number=int(cue.meaning)).tagged("ordinal")
    if cue.meaning == "couple":
        return replace(cue, meaning="number", number=2)
    dictation = vocabulary.grammar.dictation
    if cue.meaning == "unknown" and dictation and (digits := dictation.retype(cue.text)).isdecimal():
        return replace(cue, meaning="number", number=int(digits))
    return cue


def _is_hyphen(cues: list[Cue], index: int) -> bool:
    return cues[index].text == "-" and at(cues, index - 1).meaning == at(cues, index + 1).meaning == "word"


def _words_to_analyse(cues: list[Cue]) -> set[str]:
    """In a long message, the words that are nearest to a name or a place."""
    distances = [len(cues)] * len(cues)
    for order in (range(len(cues)), reversed(range(len(cues)))):
        distance = len(cues)
        for index in order:
            distance = 0 if cues[index].meaning in ("name", "place") else distance + 1
            distances[index] = min(distances[index], distance)
    nearest_first = sorted(range(len(cues)), key=lambda index: (distances[index], -index))
    words = dict.fromkeys(cues[index].text for index in nearest_first if cues[index].meaning == "word")
    return set(list(words)[:_MOST_ANALYSED])


def _with_typos_mended(
    vocabulary: CampaignVocabulary, position: Position, cues: list[Cue], doubts: list[Doubt]
) -> list[Cue]:
    """A real Russian word is taken for a typo only if it is the message's one unknown word, as in `П2 оборота`."""
    unknown = [index for index, cue in enumerate(cues) if cue.meaning == "unknown" and cue.text.isalpha()]
    mended = list(cues)
    for index in unknown[:_MOST_TYPOS]:
        cue = cues[index]
        follows_order = at(cues, index - 1).meaning in ("name", "place")
        may_be_real = "guessed" not in cue.tags and (is_cyrillic(cue.text) or (len(unknown) > 2 and not follows_order))
        if pair := _misspelt_end_of_turn(vocabulary, mended, index):
            mended[pair], mended[index] = Cue("filler", ""), Cue("end-turn", cue.text, frozenset({"typo"}))
        elif not may_be_real or (len(unknown) == 1 and has(cues, "name", *TOKEN_TYPES)):
            meant = _meant(vocabulary, position, cue.text)
            if meant:
                mended[index] = meant.tagged("typo")
                doubts.append(Doubt("typo", {"word": UserText(cue.text), "meant": UserText(meant.text)}))
    return mended


def _misspelt_end_of_turn(vocabulary: CampaignVocabulary, cues: list[Cue], index: int) -> int | None:
    """The index of the other word, if this one and its neighbour are one slip from `конец хода` or the like."""
    endings = vocabulary.grammar_forms("end-turn")
    for other in (index - 1, index + 1):
        first, second = sorted((index, other))
        if at(cues, other).text.isalpha() and nearest(f"{cues[first].text} {cues[second].text}", endings):
            return other - len(cues)  # It is counted from the end, since 0 would read as "none".
    return None


def _meant(vocabulary: CampaignVocabulary, position: Position, text: str) -> Cue | None:
    cities = vocabulary.lexicon(position).places.one_word_forms
    if city := nearest(fold(text), list(cities)):
        return Cue("place", unfold(city, like=text), frozenset({"city"}), place=cities[city])
    word = nearest(text, vocabulary.typo_candidates)
    if word is None:
        return None
    found = vocabulary.lemmas.match([Typed(word, vocabulary.lemmas.analyse(word))], 0)
    return Cue(found.meaning, word) if found else None
