"""Reading a message: it is accepted, asked about, refused or left alone.

The grammar takes the documented forms, and only those are carried out without a question. The interpreter gets every
other message, and can only propose.
"""

from contextlib import suppress

from rules.campaign import deployment
from rules.campaign.commands import Command, Concede, Deploy, Manoeuvre, Order, Orders, StandingOrder
from rules.campaign.orders import require_war
from rules.campaign.position import Position
from rules.campaign.reading import grammar
from rules.campaign.reading.completion import Branch, follow, grow, missing_banners
from rules.campaign.reading.interpreter.cues import read_cues
from rules.campaign.reading.interpreter.long_messages import shortened
from rules.campaign.reading.interpreter.proposal import propose
from rules.campaign.reading.interpreter.token_words import find_tokens
from rules.campaign.reading.symbols import is_plain
from rules.campaign.reading.vocabulary import CampaignVocabulary
from rules.hexes import Hex
from rules.protocol import Doubt, Reading, Refusal, UserText, distinct
from rules.words.lexer import read_words
from rules.words.numbers import Word


def read_message(
    vocabulary: CampaignVocabulary, position: Position, army: str | None, text: str
) -> Reading[Command] | None:
    """What a message orders, or None if it is talk. `army` is None for an author who is on no staff."""
    words, doubts = read_words(text, vocabulary.lexicon(position))
    if army is None:
        _refuse_outsiders_order(vocabulary, position, words)
        return None
    try:
        reading = None if doubts else _read_by_grammar(vocabulary, position, army, words, may_search=True)
    except Refusal:
        # A synonym may have been meant loosely, as in `Д1 высаживается на 8;25`. A plain form means just what it says.
        if not is_plain(position, words, vocabulary.plain):
            with suppress(Refusal):
                if question := _interpret(vocabulary, position, army, words, doubts):
                    return question
        raise
    return reading or _interpret(vocabulary, position, army, words, doubts)


def read_without_search(vocabulary: CampaignVocabulary, position: Position, army: str, text: str) -> Command | None:
    """The moves and standing orders that `read_message` accepts without a question, or None for any other message.

    They are legal as written, so no route and no advice is looked for. Playing them cannot make a token flee, which
    would search the board too: no token is routed, and the turn does not end.
    """
    anyone_is_routed = any(token.routed for token in position.state.tokens.values())
    if anyone_is_routed or position.scenario.switches.one_order_per == "army":
        return None
    words, doubts = read_words(text, vocabulary.lexicon(position))
    try:
        reading = None if doubts else _read_by_grammar(vocabulary, position, army, words, may_search=False)
    except Refusal:
        return None
    if reading is None or reading.doubts:
        return None
    (command,) = reading.commands
    if isinstance(command, Orders) and all(isinstance(order, Manoeuvre | StandingOrder) for order in command.orders):
        return command
    return None


def _interpret(
    vocabulary: CampaignVocabulary, position: Position, army: str, words: list[Word], doubts: list[Doubt]
) -> Reading[Command] | None:
    try:
        proposal = propose(vocabulary, position, army, words, doubts)
    except Refusal as refusal:
        refusal.doubts = distinct([*refusal.doubts, *doubts])
        raise
    return proposal.question() if proposal else None


def _read_by_grammar(
    vocabulary: CampaignVocabulary, position: Position, army: str, words: list[Word], *, may_search: bool
) -> Reading[Command] | None:
    reading: Reading[Command] | None
    if position.state.phase == "garrison":
        places = grammar.placements(position, army, words, vocabulary.plain)
        reading = Reading((Deploy(tuple(places)),)) if places else None
    else:
        orders = grammar.match(position, army, words, vocabulary.plain)
        reading = _checked(position, army, orders, may_search=may_search) if orders else None
    if reading and not reading.doubts and position.scenario.switches.always_confirm:
        return Reading(reading.commands, (Doubt("always"),))
    return reading


def _checked(position: Position, army: str, orders: tuple[Order, ...], *, may_search: bool) -> Reading[Command]:
    """Clear orders are still asked about if the bot must fill something in, or if they start an unnamed battle."""
    require_war(position)
    doubts = [Doubt("concede")] if Concede() in orders else []
    branches = [Branch(position.draft(), ())]
    for index, order in enumerate(orders):
        if may_search:
            branches = grow(branches, army, [(order,)], doubts, later=orders[index + 1 :])
        else:
            branches = [follow(branches[0], army, order, doubts)]
    if doubts:  # A missing banner alone is no reason to ask.
        doubts += missing_banners(branches[0])
    return Reading(tuple(Orders(branch.orders) for branch in branches), distinct(doubts))


def _refuse_outsiders_order(vocabulary: CampaignVocabulary, position: Position, words: list[Word]) -> None:
    """Someone with no seat is answered only if they have written an order in the documented forms."""
    for army in position.scenario.armies:
        try:
            is_order = grammar.match(position, army, words, vocabulary.plain) is not None
        except Refusal:
            is_order = True
        if is_order:
            raise Refusal("staff-only")


def named_tokens(vocabulary: CampaignVocabulary, position: Position, army: str, text: str) -> list[set[str]]:
    """For each mention of the army's tokens in a text, by name or in words, the tokens that it may mean."""
    words, _ = read_words(text, vocabulary.lexicon(position))
    cues = find_tokens(vocabulary, position, army, read_cues(vocabulary, position, shortened(words, []), []))
    return [set(cue.own) for cue in cues if cue.own]


def read_deployment(vocabulary: CampaignVocabulary, position: Position, army: str, text: str) -> Deploy:
    """A list of tokens and their hexes. It is played at once, so anything that would need a guess is refused."""
    deployment.require_placing(position, army)
    words, doubts = read_words(text, vocabulary.lexicon(position))
    places = grammar.placements(position, army, words, vocabulary.plain)
    if doubts or places is None:
        refusal = Refusal("bad-deployment")
        if unknown := [word.text for word in words if word.meaning == "unknown"]:
            doubts.append(Doubt("unknown", {"words": tuple(map(UserText, dict.fromkeys(unknown)))}))
        refusal.doubts = distinct(doubts)
        raise refusal
    return Deploy(tuple(places))


def read_place(vocabulary: CampaignVocabulary, position: Position, text: str) -> Hex:
    """One hex, or a city by its name. A phone may send both, as a suggestion's label has them."""
    words, doubts = read_words(text, vocabulary.lexicon(position))
    places = {word.place for word in words if word.place}
    if doubts or len(places) != 1 or any(word.meaning in ("unknown", "number", "half") for word in words):
        raise Refusal("not-a-place", text=UserText(text))
    return places.pop()


def read_token(vocabulary: CampaignVocabulary, position: Position, text: str) -> str:
    """One token, by its full name."""
    words, _ = read_words(text, vocabulary.lexicon(position))
    is_one_name = [word.meaning for word in words if word.meaning != "mark"] == ["name"]
    return position[next(word.text for word in words if word.meaning == "name") if is_one_name else text].name
