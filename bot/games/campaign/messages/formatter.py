"""Fills the catalogue's messages with the campaign's values: hexes, sides, troops, dice and orders."""

from itertools import groupby

from bot.core.engine.views import GameView
from bot.core.text.escaping import escape
from bot.core.text.formatter import Formatter
from bot.core.text.i18n import Catalogue
from bot.games.campaign.vocabulary import load_spelling
from rules.campaign.commands import Order, Orders
from rules.campaign.events.losses import Leadership
from rules.campaign.message_arguments import (
    Alternatives,
    ApCosts,
    ArmyId,
    Path,
    Roll,
    Score,
    SideId,
    Term,
    UnknownWords,
)
from rules.campaign.position import Position
from rules.campaign.reading.spelling import hex_label, spell
from rules.campaign.scenario import Scenario
from rules.campaign.state import State
from rules.campaign.tabletop import Troops
from rules.hexes import Hex
from rules.protocol import Doubt, Refusal, UserText
from rules.words.markup import EMBEDDED

CampaignView = GameView[Scenario, State]

_WRITTEN_AS_IS = (str, int, bool)
"""Most arguments have just these types, and need not be compared with all the others."""
_MOST_UNKNOWN_WORDS = 8
_REFUSALS_WITH_EXAMPLE = ("no-order", "no-token")


class CampaignFormatter(Formatter):
    """The catalogue's messages about one position. Code calls its instance `say`."""

    longest_user_text = 80

    def __init__(self, catalogue: Catalogue, position: Position) -> None:
        super().__init__(catalogue)
        self.position = position
        self.scenario = position.scenario

    def format(self, value: object) -> object:
        if type(value) in _WRITTEN_AS_IS:
            return value
        match value:
            case Hex():
                return self.place(value)
            case SideId():
                return self.side(value)
            case ArmyId():
                return self.army(value)
            case Term():
                return self.term(value)
            case UserText():
                return super().format(UserText(value.replace(EMBEDDED, "…")))
            case Troops():
                return self.catalogue("troops", infantry=value.infantry, vehicles=value.vehicles)
            case Leadership():
                return self._leadership(value)
            case Score():
                (side, points), (other_side, other_points) = value.items()
                return f"{self.side(side)} {points} : {other_points} {self.side(other_side)}"
            case Roll():
                return f"{' + '.join(map(str, value))} = {sum(value)}"
            case ApCosts():
                return _sum_of_costs(value)
            case Path():
                return " → ".join([*map(self.hex, value[:-1]), self.place(value[-1])])
            case Alternatives():
                return self.catalogue("or").join(map(self.term, value)) or "—"
            case UnknownWords():
                shown = [UserText(word) for word in value[:_MOST_UNKNOWN_WORDS]]
                return self.format([*shown, "…"] if len(value) > len(shown) else shown)
            case tuple() | list():
                return super().format(value) or "—"
        return super().format(value)

    def explain(self, problem: Refusal | Doubt) -> str:
        """A refusal comes with an example, or with the order that would do instead, where there is one."""
        if isinstance(problem, Doubt):
            return super().explain(problem)
        arguments = dict(problem.arguments)
        if problem.code in _REFUSALS_WITH_EXAMPLE:
            arguments["example"] = self.example_move(str(arguments.get("token") or ""))
        text = self(self.message_of(problem), **arguments)
        if isinstance(problem.advice, Orders):
            return f"{text}\n{self('advice')} {self.orders(problem.advice)}"
        return text

    def spell(self, order: Order) -> str:
        """An order as a player would type it."""
        return spell(load_spelling(self.catalogue.language), self.scenario.language, order)

    def orders(self, command: Orders) -> str:
        """Orders as text to copy."""
        lines = [self.spell(order) for order in command.orders]
        if len(lines) == 1:
            return f"`{lines[0]}`"
        return "```\n" + "\n".join(lines) + "\n```"

    def example_move(self, name: str | None) -> str:
        """A step to a free hex, by that token or else by one whose turn it is."""
        position = self.position
        if not name:
            candidates = position.living(position.state.turn) or list(position.state.tokens)
            name = next((token for token in candidates if position[token].at), candidates[0])
        start, end = self.example_step(name)
        if position[name].at:
            return f"{name} {start} -> {end}"
        return f"{name} {end}"

    def example_step(self, token: str) -> tuple[str, str]:
        """A token's hex and one next to it, free if any is. A token that is off the board starts from a city."""
        board = self.position.board
        taken = self.position.occupants()
        start = self.position[token].at or min(board.city_at or board.passable)
        end = min(start.neighbours(), key=lambda place: (place not in board.passable, place in taken))
        return self.hex(start), self.hex(end)

    def hex(self, place: Hex) -> str:
        """A hex's number, such as `Ч12;К27`."""
        return hex_label(self.scenario.language, place)

    def place(self, place: Hex) -> str:
        """A hex's number, after the name of its city if it has one."""
        city = self.position.board.city_at.get(place)
        if city and city.name:
            return f"{escape(city.name)} ({self.hex(place)})"
        return self.hex(place)

    def side(self, side: str) -> str:
        """A side's name, safe to put in a post."""
        return escape(self.scenario.sides[side].name)

    def army(self, army: str) -> str:
        """An army's name, safe to put in a post."""
        return escape(self.scenario.armies[army].name)

    def term(self, term: str) -> str:
        """The catalogue's word for a mode, a terrain, a facility or the like."""
        return self.catalogue(f"term.{term}")

    def format_name(self, key: str) -> UserText:
        """The name of a tabletop game's format, as an argument of a message."""
        return UserText(self.scenario.formats[key].name)

    def _leadership(self, leadership: Leadership) -> str:
        """It is written as `7 (9 − 2 за потери)`."""
        if not leadership.influences:
            return str(leadership.value)
        parts = [f"{signed(by)} {self.catalogue(f'influence.{why}')}" for why, by in leadership.influences.items()]
        return f"{leadership.value} ({leadership.base} {' '.join(parts)})"


def position_of(view: CampaignView) -> Position:
    """The position that a view shows."""
    return Position(view.setup, view.state)


def formatter_for(view: CampaignView) -> CampaignFormatter:
    """The formatter of a view's position, in the view's language."""
    return CampaignFormatter(view.catalogue, position_of(view))


def signed(number: int) -> str:
    """A number as a term of a sum: `+ 2` or `− 2`."""
    return f"+ {number}" if number >= 0 else f"− {-number}"


def _sum_of_costs(costs: ApCosts) -> str:
    terms = []
    for cost, repeats in groupby(costs):
        count = len(list(repeats))
        terms.append(f"{cost}×{count}" if count > 1 else str(cost))
    return " + ".join(terms)
