"""The shape of everything that a player is asked."""

from rules.killteam.commands import Answer, Choose
from rules.killteam.match import Match
from rules.killteam.setup import other
from rules.protocol import Refusal, Seat

PASS = Choose("pass")


class Question:
    """The open step, as one of its seats faces it."""

    shared = False
    """The first answer settles it for both seats."""

    def __init__(self, match: Match, seat: Seat) -> None:
        self.match, self.step, self.seat, self.opponent = match, match.step, seat, other(seat)
        self.side = match.side(seat)

    def options(self) -> list[str]:
        """The keys that can be chosen. They are the same whatever the seat's secrets."""
        return []

    def unasked(self) -> Answer | None:
        """The answer if the seat need not be asked: it has a preset, or no choice."""
        return None

    def default(self) -> Answer:
        """The answer of a seat whose time has run out."""
        return Choose(self.options()[0])

    def choose(self, key: str) -> None:
        """Act on one of the options."""

    def take(self, answer: Answer) -> None:
        """Act on any other kind of answer."""
        raise self.misplaced()

    def misplaced(self) -> Refusal:
        return Refusal("kt-not-now", step=self.step.what)

    def answer(self, answer: Answer) -> None:
        if isinstance(answer, Choose) and answer.key not in self.options():
            raise self.misplaced()
        self.match.strike_off(*(self.step.seats if self.shared else (self.seat,)))
        if isinstance(answer, Choose):
            self.choose(answer.key)
        else:
            self.take(answer)
