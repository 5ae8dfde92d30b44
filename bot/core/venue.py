"""Where a new game is played."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.core.catalogue import DEFAULT_LANGUAGE
from bot.core.table import Act
from db.records import Game, Holder, Place, Sheet
from rules.protocol import GM


@dataclass(frozen=True)
class Venue:
    guild: int
    title: str
    places: list[Place]
    cursor: int
    """The game reads the messages that come after this id."""
    language: str = DEFAULT_LANGUAGE

    def sheet(self, kind: str, creator: Act, holders: Iterable[Holder]) -> Sheet:
        """A sheet with no journal yet, and with the creator among the GMs."""
        others = [holder for holder in holders if (holder.seat, holder.user) != (GM, creator.user)]
        game = Game(0, kind, self.guild, self.title, self.language, "", self.cursor)
        return Sheet(game, places=self.places, holders=[Holder(GM, "gm", creator.user or 0, creator.name), *others])
