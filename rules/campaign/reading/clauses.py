"""Splits a message's words into clauses: each token with the words that are about it."""

from dataclasses import dataclass, field

from rules.campaign.position import Position
from rules.protocol import Doubt, Refusal
from rules.words.lexer import Word

MODES = ("attack", "defence", "hold", "siege", "march")
AIMED = ("attack", "hold", "siege", "breakout")
ARMY_ACTS = ("uprising", "end-turn", "concede")
PLACES = ("hex", "pair", "half")
_TITLES = ("title", "infantry", "vehicles")


@dataclass
class Clause:
    token: str | None
    """None for an order to the whole army, and for words that no token has claimed."""
    words: list[Word] = field(default_factory=list)

    def has(self, *meanings: str) -> bool:
        return any(word.meaning in meanings for word in self.words)


def drop_negated(words: list[Word], doubts: list[Doubt]) -> list[Word]:
    """`не атакует` takes the attack out, and `не преследовать` is an order. No other negation is ever carried out."""
    kept: list[Word] = []
    negating = False
    for index, word in enumerate(words):
        following = next((w.meaning for w in words[index + 1 :] if w.meaning not in ("filler", "title")), "line")
        if word.meaning == "cancel":
            raise Refusal("negation")
        if word.meaning == "not":
            negating = following in ("pursue", "banner", *MODES)
            if not negating and following != "unknown":
                raise Refusal("negation")
            if following != "pursue":
                doubts.append(Doubt("negation"))
        elif negating and word.meaning not in ("filler", "title"):
            negating = False
            if word.meaning == "pursue":
                kept.append(word._replace(meaning="no-pursuit"))
            elif following == "name":
                raise Refusal("negation")
        else:
            kept.append(word)
    return kept


class Splitter:
    def __init__(self, position: Position, army: str, acts: frozenset[str], doubts: list[Doubt]) -> None:
        self._position = position
        self._army = army
        self._content = {*acts, *PLACES, "no-pursuit"}
        self._doubts = doubts
        self._clauses: list[Clause] = []

    def split(self, words: list[Word]) -> list[Clause]:
        line: list[Word] = []
        for word in [*words, Word("line", "\n")]:
            if word.meaning != "line":
                line.append(word)
                continue
            self._read_line([word for index, word in enumerate(line) if not self._is_title(line, index)])
            line = []
        return [clause for clause in self._clauses if clause.token or clause.has(*self._content)]

    def _is_title(self, line: list[Word], index: int) -> bool:
        """`пехота П1` and `десант Д1` only say what the token is."""
        word, following = line[index], next((w for w in line[index + 1 :] if w.meaning != "filler"), None)
        if following is None or following.meaning != "name":
            return word.meaning == "title"
        if word.meaning == "drop":
            name = self._subject(following.text)
            return name in self._position.state.tokens and self._position.type(name).flies
        said = {other.meaning for other in line[:index]}
        return word.meaning in _TITLES and not said & {"number", "losses"}

    def _read_line(self, line: list[Word]) -> None:
        """Words before the line's first subject are about it. On a line with none they continue the last clause."""
        lead = current = Clause(None)
        for index, word in enumerate(line):
            if word.meaning == "name" and (target := self._target(current, line, index)):
                current.words.append(Word("target", target))
            elif word.meaning == "name" or word.meaning in ARMY_ACTS:
                clause = Clause(self._subject(word.text)) if word.meaning == "name" else Clause(None, [word])
                if current is lead:
                    self._attach(lead, clause)
                elif clause.token and self._dangles(current):
                    self._doubts.append(Doubt("whose", {"token": clause.token}))
                self._clauses.append(current := clause)
            else:
                current.words.append(word)
        if current is lead and self._clauses:
            self._clauses[-1].words += [Word("comma", "\n"), *lead.words]
        elif current is lead:
            self._clauses.append(lead)

    def _attach(self, lead: Clause, clause: Clause) -> None:
        earlier = next((other for other in reversed(self._clauses) if other.token), None)
        if clause.token is None and not clause.has("uprising"):
            (earlier or clause).words += lead.words
            return
        if clause.token and (lead.has(*PLACES) or (earlier and lead.has(*self._content))):
            self._doubts.append(Doubt("whose", {"token": clause.token}))
        clause.words[:0] = lead.words

    def _dangles(self, clause: Clause) -> bool:
        """The clause ends like `…, оборона` with a name right behind, so the last word may be about that name."""
        meanings = [word.meaning for word in clause.words if word.meaning not in ("to", "move", "leave")]
        return meanings[-2:-1] == ["comma"] and meanings[-1] in self._content and meanings[-1] not in PLACES

    def _subject(self, written: str) -> str:
        """A staff may leave out its own prefix."""
        own = self._position.scenario.armies[self._army].prefix + written
        letters = own.rstrip("0123456789")
        return own if self._position.scenario.type_names.get(letters, ("",))[0] == self._army else written

    def _is_enemy(self, name: str) -> bool:
        scenario = self._position.scenario
        army, _ = scenario.type_names.get(name.rstrip("0123456789"), (self._army, ""))
        return scenario.armies[army].side != scenario.armies[self._army].side

    def _target(self, clause: Clause, line: list[Word], index: int) -> str | None:
        """The enemy that a name in mid-clause stands for, or None if it starts a clause of its own."""
        written = line[index].text
        aiming = clause.has(*AIMED) and not clause.has("target")
        before = next((w.meaning for w in reversed(line[:index]) if w.meaning not in ("filler", "dash")), "comma")
        rest = self._rest(line, index)
        if not self._is_enemy(written):
            if not aiming or rest or before not in (*AIMED, "to") or (clause.token is None and not self._clauses):
                return None
            return self._meant_enemy(written)
        if self._subject(written) == written:  # it cannot be one of the staff's own
            follows_own = clause.token is not None and not (rest and (before == "comma" or rest[0].meaning in PLACES))
            return written if aiming or follows_own else None
        if clause.token is None and not self._clauses:
            return None
        if before == "to" or (aiming and not rest and before != "comma"):
            return written
        if not aiming or (rest and before not in AIMED):
            return None
        enemy = self._position.state.tokens.get(written)
        if rest and (clause.has("siege") or (enemy and enemy.at and rest[0].place == enemy.at)):
            return written
        self._doubts.append(Doubt("whose", {"token": written}))
        return None if rest else written

    def _rest(self, line: list[Word], index: int) -> list[Word]:
        """What is ordered after a name and before the next one."""
        rest = []
        for word in line[index + 1 :]:
            if word.meaning == "name" or word.meaning in ARMY_ACTS:
                break
            if word.meaning in self._content:
                rest.append(word)
        return rest

    def _meant_enemy(self, written: str) -> str:
        """`атака П1` from the Guard most likely means ХП1."""
        for army in self._position.scenario.armies.values():
            name = army.prefix + written
            if name in self._position.state.tokens and self._is_enemy(name):
                self._doubts.append(Doubt("target", {"enemy": name}))
                return name
        return self._subject(written)
