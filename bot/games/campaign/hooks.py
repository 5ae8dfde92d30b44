"""What the campaign adds to the referee's shared behaviour. `Hooks` describes each method."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.core.campaign_match_types import MATCH_RESULTS
from bot.core.engine.act import Act
from bot.core.engine.hooks import Hooks
from bot.core.stored_formats import Stored
from bot.games.campaign.computer.staff import decide
from bot.games.campaign.messages.formatter import CampaignView, position_of
from bot.games.campaign.participants import enemy_armies, official, proposal
from db.records import SeatHolder
from rules.campaign.commands import (
    Command,
    EndPhase,
    EndTurn,
    Manoeuvre,
    MatchEnded,
    Orders,
    Reinforce,
    ReopenSignup,
    Reseal,
    SimpleOrder,
)
from rules.campaign.events import Event
from rules.campaign.game import Campaign
from rules.campaign.gm_decision_types import ChangeGm, CutShort, Extend, RollBack
from rules.campaign.legal_orders import without_orders
from rules.campaign.position import Position
from rules.campaign.reading.reader import named_tokens, read_without_search
from rules.campaign.rollback import reseal_needed
from rules.campaign.scenario import Scenario
from rules.campaign.stages import next_turn_of
from rules.campaign.state import State
from rules.protocol import GM, Doubt, Prompt, Refusal, Seat


class CampaignHooks(Hooks[Scenario, State, Command, Event]):
    """Each side is a team, and a Kill Team match can leave its result as a job."""

    def __init__(self, rules: Campaign) -> None:
        self._rules = rules

    def read_without_search(self, setup: Scenario, view: State, seat: Seat, text: str) -> Command | None:
        return read_without_search(self._rules.vocabulary, Position(setup, view), seat, text)

    def end_phase_command(self) -> Command:
        return EndPhase(spares_unwarned=True)

    def warning_before_end_phase(self, view: CampaignView, act: Act) -> str | None:
        """A GM who plays is asked before ending their own side's turn."""
        if view.state.phase == "turn" and view.state.turn == official(view, act).side:
            return view.catalogue("end-own-turn")
        return None

    def proposal_to_end_phase(self, view: CampaignView, act: Act) -> Command | None:
        return proposal(view, act, CutShort(view.state.phase_id))

    def proposal_to_roll_back(self, view: CampaignView, act: Act, entry: int) -> Command | None:
        return proposal(view, act, RollBack(entry))

    def proposal_to_extend(self, view: CampaignView, act: Act, hours: int) -> Command | None:
        return proposal(view, act, Extend(view.state.phase_id, hours))

    def proposal_to_change_gm(self, view: CampaignView, act: Act, gm: SeatHolder, *, remove: bool) -> Command | None:
        return proposal(view, act, ChangeGm(gm.user, gm.name, remove))

    def told_of_pause(self, view: CampaignView, act: Act) -> tuple[int, ...]:
        """A pause needs no signature, since it may be urgent. If the GM plays, the enemy's staff hears of it."""
        return view.users(*enemy_armies(view, act))

    def after_extension(self, view: State) -> Command | None:
        return ReopenSignup() if view.signup_closed or view.notices else None

    def after_rollback(self, past: State, since: Sequence[Event]) -> Command | None:
        return reseal_needed(past, since)

    def after_import(self) -> Command:
        return Reseal()

    def gave_up_photos(self, before: State, after: State) -> bool:
        if before.pairings is after.pairings:
            return False
        return not self.photos_in_use(before) <= self.photos_in_use(after)

    def photos_in_use(self, state: State) -> set[str]:
        return {digest for pairing in state.pairings for digest in pairing.photos}

    def photos_to_restore(self, state: State) -> set[str]:
        """A rollback keeps today's reports, except those that were approved at its target."""
        return {digest for pairing in state.pairings if pairing.status == "approved" for digest in pairing.photos}

    def left_undone(self, view: CampaignView, seat: Seat, refused: str, command: Command) -> Doubt | None:
        """An order is made good once each token that it names has an order. One that names none is by any order."""
        if view.state.phase != "turn" or self._only_says_stay(view, seat, refused):
            return None
        position = position_of(view)
        orders = command.orders if isinstance(command, Orders) else ()
        ordered = {order.token for order in orders if isinstance(order, Manoeuvre | SimpleOrder | Reinforce)}
        idle = [name for name in without_orders(position, seat) if name not in ordered]
        named = named_tokens(self._rules.vocabulary, position, seat, refused)
        is_made_good = not any(tokens <= set(idle) for tokens in named) if named else orders != (EndTurn(),)
        return None if is_made_good or not idle else Doubt("refused-earlier", {"tokens": tuple(idle)})

    def _only_says_stay(self, view: CampaignView, seat: Seat, text: str) -> bool:
        try:
            self._rules.read(view.setup, view.state, seat, text)
        except Refusal as refusal:
            return refusal.code == "stays"
        return False

    def public_setup(self, setup: Scenario) -> Scenario:
        if setup.position is None:
            return setup
        return replace(setup, position=self._rules.view(setup, setup.position, ()))

    def teams(self, setup: Scenario) -> dict[str, tuple[Seat, ...]]:
        return {side: setup.armies_of(side) for side in setup.sides}

    def team_names(self, setup: Scenario) -> dict[str, str]:
        return {key: side.name for key, side in setup.sides.items()}

    def command_for_job(self, setup: Scenario, view: State, job: Stored) -> tuple[Seat, Command]:
        result = MATCH_RESULTS.load(*job)
        return GM, MatchEnded(result.pairing, result.channel, result.winner, result.losses)

    def planning_view(self, setup: Scenario, view: State, seat: Seat) -> State:
        return next_turn_of(Position(setup, view), seat).state

    def computer_command(self, setup: Scenario, view: State, prompt: Prompt[Command], rng: Random) -> Command:
        return decide(setup, view, prompt.seat, rng)
