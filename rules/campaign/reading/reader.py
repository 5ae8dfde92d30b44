"""Reading a message: it is accepted, asked about, refused or left alone."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache

from rules.campaign import deployment
from rules.campaign.board import City
from rules.campaign.commands import Command, Deploy, Order, Orders
from rules.campaign.orders import require_own, require_war
from rules.campaign.position import Draft, Position
from rules.campaign.reading.clauses import ARMY_ACTS, MODES, PLACES, Clause, Splitter, drop_negated
from rules.campaign.reading.completion import advise, complete, doubts_about
from rules.campaign.reading.hexes import mentions
from rules.campaign.reading.sketches import POOLS, Choice, doubt_numbers, sketch
from rules.hexes import Hex
from rules.protocol import Doubt, Reading, Refusal
from rules.words.lexer import Lexicon, Word, read_words
from rules.words.vocabulary import Phrase, Vocabulary, fold

MOST_READINGS = 6

_Branch = tuple[Draft, tuple[Order, ...]]


def read_message(vocabulary: Vocabulary, position: Position, army: str | None, text: str) -> Reading[Command] | None:
    words, doubts = read_words(text, lexicon(vocabulary, position))
    if _is_talk(words, vocabulary, doubts, from_staff=army is not None):
        return None
    if army is None:
        raise Refusal("staff-only")
    doubts += _about_wording(words)
    try:
        clauses = Splitter(position, army, vocabulary.acts, doubts).split(drop_negated(words, doubts))
        commands: tuple[Command, ...]
        if position.state.phase == "garrison":
            commands = (_placements(clauses, vocabulary, doubts),)
        else:
            require_war(position)
            commands = tuple(Orders(orders) for _, orders in _branches(position, army, clauses, doubts))
    except Refusal as refusal:
        refusal.doubts = _distinct(doubts)
        raise
    if position.scenario.switches.always_confirm and not doubts:
        doubts.append(Doubt("always"))
    return Reading(commands, _distinct(doubts))


def read_deployment(vocabulary: Vocabulary, position: Position, army: str, text: str) -> Deploy:
    """A list of tokens and their hexes. Anything that would need a guess is refused."""
    deployment.require_placing(position, army)
    words, doubts = read_words(text, lexicon(vocabulary, position))
    doubts += _about_wording(words)
    clauses = Splitter(position, army, vocabulary.acts, doubts).split(drop_negated(words, doubts))
    command = _placements(clauses, vocabulary, doubts)
    if doubts:
        refusal = Refusal("bad-deployment")
        refusal.doubts = _distinct(doubts)
        raise refusal
    return command


def read_place(vocabulary: Vocabulary, position: Position, text: str) -> Hex:
    """One hex, or a city by its name."""
    words, doubts = read_words(text, lexicon(vocabulary, position))
    places = {word.place for word in words if word.place}
    if doubts or len(places) != 1 or any(word.meaning in ("unknown", "number", "half") for word in words):
        raise Refusal("not-a-place", text=text)
    return places.pop()


def read_token(vocabulary: Vocabulary, position: Position, text: str) -> str:
    """One token, by its full name."""
    words, _ = read_words(text, lexicon(vocabulary, position))
    return position[words[0].text if [word.meaning for word in words] == ["name"] else text].name


def lexicon(vocabulary: Vocabulary, position: Position) -> Lexicon:
    names = position.scenario.type_names
    letters = {fold(text) for full, (_, letter) in names.items() for text in (full, letter)}
    return Lexicon(vocabulary, letters, _places(vocabulary, position.board.cities), position.board.columns, POOLS)


@lru_cache(maxsize=64)
def _places(vocabulary: Vocabulary, cities: tuple[City, ...]) -> dict[Phrase, Hex]:
    """A form that two cities share stands for the one whose name it is, or else for neither."""
    forms = {city.at: vocabulary.forms(city.name) for city in cities}
    counts = Counter(form for listed in forms.values() for form in set(listed))
    places = {form: place for place, listed in forms.items() for form in listed if counts[form] == 1}
    return places | {listed[0]: place for place, listed in forms.items() if listed}


def _is_talk(words: list[Word], vocabulary: Vocabulary, doubts: list[Doubt], *, from_staff: bool) -> bool:
    """A staff that names a token always gets an answer, unless it only asks about it: no order is lost in silence."""
    counts = Counter(word.meaning for word in words)
    acts = sum(counts[act] for act in vocabulary.acts)
    codes = {doubt.code for doubt in doubts}
    if counts["name"]:
        ordered = acts or any(counts[place] for place in PLACES)
        if not from_staff:
            return not ordered or bool(counts["question"]) or counts["unknown"] > 2
        return not ordered and bool(counts["question"] or codes & {"layout", "latin"})
    if counts["question"] or ("typo" in codes and counts["unknown"]):
        return True
    if from_staff and (counts["end-turn"] or (counts["uprising"] and counts["hex"] + counts["pair"])):
        return False
    coordinates = sum(word.meaning == "hex" and word.text[-1].isdigit() for word in words)
    if not from_staff:
        return bool(counts["unknown"]) or not any(counts[act] for act in ARMY_ACTS)
    return counts["unknown"] >= acts + 2 * coordinates


def _about_wording(words: list[Word]) -> list[Doubt]:
    meanings = [word.meaning for word in words if word.meaning != "line"]
    unknown = tuple(dict.fromkeys(word.text for word in words if word.meaning == "unknown"))
    doubts = [Doubt("unknown", {"words": unknown})] if unknown else []
    if "question" in meanings or next((word.text for word in words if word.meaning != "line"), "") == "а":
        doubts.append(Doubt("question"))
    if "condition" in meanings:
        doubts.append(Doubt("condition"))
    return doubts


def _branches(position: Position, army: str, clauses: list[Clause], doubts: list[Doubt]) -> list[_Branch]:
    """Every legal way to read the clauses, each tried on the position that the ones before it leave."""
    branches: list[_Branch] = [(position.draft(), ())]
    for index, clause in enumerate(clauses):
        if clause.token:
            require_own(position, army, clause.token)
            clause = _shared_mode(clause, clauses[index + 1 :], doubts)
        choices = sketch(branches[0][0], clause, doubts)
        if not choices and not clause.has("stay") and len(clauses) > 1:
            doubts.append(Doubt("idle", {"token": clause.token}))
        for choice in choices:
            branches = _grow(branches, army, choice, doubts)
    if branches[0][1]:
        return branches
    name = next((clause.token for clause in clauses if clause.token), None)
    raise Refusal("no-order", token=name) if name else Refusal("no-token")


def _shared_mode(clause: Clause, later: list[Clause], doubts: list[Doubt]) -> Clause:
    """`П1 и П2 оборона` is about both."""

    def bare(other: Clause) -> bool:
        return all(word.meaning in ("filler", "comma") for word in other.words)

    donor = next((other for other in later if not bare(other)), None)
    if not bare(clause) or donor is None or donor.has(*PLACES) or not donor.has(*MODES):
        return clause
    doubts.append(Doubt("whose", {"token": clause.token}))
    return replace(donor, token=clause.token)


def _grow(branches: list[_Branch], army: str, choice: Choice, doubts: list[Doubt]) -> list[_Branch]:
    grown: dict[tuple[Order, ...], Draft] = {}
    refusals = []
    for draft, done in branches:
        for written in choice:
            try:
                trials = complete(draft, army, written)
            except Refusal as refusal:
                refusals.append(refusal)
                continue
            doubts.extend(doubts_about(written, trials))
            grown.update({(*done, trial.order): trial.draft for trial in trials})
    if not grown:
        advice = advise(branches[0][0], army, choice[0])
        refusals[0].advice = Orders((*branches[0][1], advice)) if advice else None
        raise refusals[0]
    return [(draft, orders) for orders, draft in grown.items()][:MOST_READINGS]


def _placements(clauses: list[Clause], vocabulary: Vocabulary, doubts: list[Doubt]) -> Deploy:
    places = []
    for clause in clauses:
        found = mentions(clause.words, None, doubts)
        if clause.token is None or len(found) != 1 or clause.has(*vocabulary.acts):
            raise Refusal("bad-deployment")
        doubt_numbers(clause.words, doubts)
        places.append((clause.token, found[0].place))
    if not places:
        raise Refusal("bad-deployment")
    return Deploy(tuple(places))


def _distinct(doubts: list[Doubt]) -> tuple[Doubt, ...]:
    return tuple(doubt for index, doubt in enumerate(doubts) if doubt not in doubts[:index])
