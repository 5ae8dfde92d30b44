"""The campaign, as the referee takes it."""

from collections.abc import Sequence
from random import Random

from bot.core.kit import Kit, Story
from bot.core.posts import Post
from bot.core.table import Table
from bot.core.text import plain
from bot.games.campaign import reports
from bot.games.campaign.computer.staff import decide
from bot.games.campaign.narration import Narrator
from bot.games.campaign.scenarios import load_vocabulary
from rules.campaign.commands import Command, Start
from rules.campaign.events import Event
from rules.campaign.game import Campaign
from rules.campaign.position import Position
from rules.campaign.scenario import Scenario
from rules.campaign.stages import next_turn_of
from rules.campaign.state import State
from rules.protocol import GM, Doubt, Prompt, Refusal, Seat


class CampaignKit(Kit[Scenario, State, Command, Event]):
    name = "campaign"
    format = 1

    def __init__(self) -> None:
        super().__init__(Scenario, State, Command, Event)
        self.rules = Campaign(load_vocabulary())

    def tell(self, outlook: reports.Campaign, story: Story[Command, Event]) -> list[Post]:
        posts = Narrator(outlook).tell(story)
        return [reports.checklist(outlook), *posts] if isinstance(story.command, Start) else posts

    def foretell(self, outlook: reports.Campaign, command: Command, events: Sequence[Event]) -> Post:
        return Narrator(outlook).foretell(command, events)

    def explain(self, outlook: reports.Campaign, trouble: Refusal | Doubt) -> str:
        return reports.teller(outlook).explain(trouble)

    def ask(self, outlook: reports.Campaign, prompt: Prompt[Command]) -> tuple[str, dict[str, str]]:
        """The only prompt with options is the СПО swap."""
        say, militia = reports.teller(outlook), outlook.setup.armies[prompt.seat].militia
        assert militia
        labels = {key: say("button-keep" if key == "keep" else "button-swap", token=key) for key in prompt.options}
        return say("swap-prompt", army=prompt.seat, count=militia.count, letter=militia.letter), labels

    def seated(self, outlook: reports.Campaign, seat: Seat | None) -> list[Post]:
        if seat is None or outlook.view.phase == "lobby":
            return [reports.checklist(outlook)]
        if seat == GM:
            gms = ", ".join(plain(holder.name) for holder in outlook.holders if holder.seat == GM)
            return [Post(outlook.words("gms-changed", gms=gms))]
        return [Post(outlook.words("staff-changed", staff=reports.staff_line(outlook, seat)))]

    def teams(self, setup: Scenario) -> dict[str, tuple[Seat, ...]]:
        return {side: setup.armies_of(side) for side in setup.sides}

    def rehearsal(self, setup: Scenario, view: State, seat: Seat) -> State:
        return next_turn_of(Position(setup, view), seat).state

    def decide(self, setup: Scenario, view: State, prompt: Prompt[Command], rng: Random) -> Command:
        return decide(setup, view, prompt.seat, rng)


def position_of(table: Table, *seats: Seat) -> Position:
    """The campaign as those seats see it, or with none as everyone does."""
    return Position(table.setup, table.outlook(seats).view)
