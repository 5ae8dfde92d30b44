"""The campaign as the referee calls it. Each command is handed on to the module of its chapter."""

from collections.abc import Collection
from dataclasses import replace

from rules.campaign import (
    battles,
    countersignatures,
    deployment,
    game_reports,
    gm_decisions,
    killteam_matches,
    no_shows,
    notices,
    orders,
    pairing_cleanup,
    pairings,
    phase_end,
    players,
    prompts,
    rollback,
    shortening,
    victory,
)
from rules.campaign import commands as c
from rules.campaign.events import Event, SignupReopened, TimeRanOut
from rules.campaign.gm_decision_types import ChangeGm, RollBack
from rules.campaign.position import Draft, Position
from rules.campaign.reading.reader import read_message
from rules.campaign.reading.vocabulary import CampaignVocabulary
from rules.campaign.scenario import Scenario
from rules.campaign.state import State, Token, copy_with
from rules.campaign.tabletop import Pairing, Player
from rules.dice import Dice, DryRunStopped
from rules.protocol import EVERYONE, GM, Audience, Played, Prompt, Reading, Refusal, Seat

_SECRET_ROLLS = ("cultists/", "deployment/")
"""How the keys of `State.rolls` begin for secret draws. Their counts would show what an army has placed by lot."""


class Campaign:
    """The functions of `rules.protocol.Game`, which describes each. A seat is an army's id, or the GM."""

    def __init__(self, vocabulary: CampaignVocabulary) -> None:
        self.vocabulary = vocabulary

    def initial(self, setup: Scenario) -> State:
        return setup.position or deployment.new_state(setup)

    def read(self, setup: Scenario, view: State, seat: Seat | None, text: str) -> Reading[c.Command] | None:
        return read_message(self.vocabulary, Position(setup, view), seat if seat in setup.armies else None, text)

    def play(self, setup: Scenario, state: State, seat: Seat, command: c.Command, dice: Dice) -> Played[State, Event]:
        _require_phase_and_seat(setup, state, seat, command)
        draft = Draft(setup, state, dice)
        audience = _audience(draft, seat, command)
        halted = False
        try:
            if isinstance(command, c.GmCommand):
                _play_gm(draft, command)
            elif isinstance(command, c.StaffCommand):
                _play_staff(draft, seat, command)
            elif isinstance(command, c.Sign):
                countersignatures.sign(draft, seat, command)
            elif isinstance(command, c.Consent):
                shortening.answer(draft, seat, command)
            else:
                _play_player(draft, command)
            victory.check_after_losses(draft)
        except DryRunStopped:
            halted = True
        pairing_cleanup.settle(draft, Position(setup, state))
        return Played(draft.state, tuple(draft.events), audience, halted)

    def view(self, setup: Scenario, state: State, seats: Collection[Seat]) -> State:
        """Cultists are known to their army alone, and a blind deployment to its side. The GM knows neither."""
        if state.phase == "over":
            return state
        tokens = state.tokens
        if state.phase in deployment.BLIND:
            tokens = _without_enemy_hexes(setup, tokens, seats)
        cultists = {army: markers for army, markers in state.cultists.items() if army in seats}
        unseen = state.unseen | {army: len(markers) for army, markers in state.cultists.items() if army not in seats}
        rolls = {key: count for key, count in state.rolls.items() if not key.startswith(_SECRET_ROLLS)}
        return copy_with(state, tokens=tokens, cultists=cultists, unseen=unseen, rolls=rolls)

    def restore(self, setup: Scenario, past: State, current: State) -> State:
        return rollback.restore(Position(setup, past), current)

    def awaited(self, setup: Scenario, state: State) -> tuple[Prompt[c.Command], ...]:
        return prompts.awaited(Position(setup, state))

    def round(self, state: State) -> int | None:
        return None if state.phase == "over" else state.stage


def _require_phase_and_seat(setup: Scenario, state: State, seat: Seat, command: c.Command) -> None:
    if isinstance(command, c.Decide):
        command = command.decision
    is_for_any_phase = isinstance(command, c.Reseal | c.Relieve | ChangeGm | RollBack | c.Sign | c.Overdue)
    is_for_lobby = isinstance(command, c.Start | c.Join | c.Admit | c.Expel)
    is_too_early = state.phase == "lobby" and not is_for_lobby
    if (is_too_early or state.phase == "over") and not is_for_any_phase:
        raise Refusal("wrong-phase", phase=state.phase)
    if isinstance(command, c.GmCommand) and seat != GM:
        raise Refusal("gm-only")
    if isinstance(command, c.StaffCommand) and seat not in setup.armies:
        raise Refusal("staff-only")


def _without_enemy_hexes(setup: Scenario, tokens: dict[str, Token], seats: Collection[Seat]) -> dict[str, Token]:
    own_sides = {army.side for key, army in setup.armies.items() if key in seats}
    visible = dict(tokens)
    for name, token in tokens.items():
        if setup.armies[token.army].side not in own_sides:
            visible[name] = replace(token, at=None)
    return visible


def _audience(position: Position, seat: Seat, command: c.Command) -> Audience:
    """Who may know the command itself."""
    if isinstance(command, c.HideCultists):
        return (seat,)
    if isinstance(command, c.Deploy | c.Arrange):
        return deployment.audience(position, seat)
    return EVERYONE


def _play_staff(draft: Draft, army: str, command: c.StaffCommand) -> None:
    match command:
        case c.Orders(given):
            orders.play_orders(draft, army, given)
        case c.Swap(name):
            deployment.swap(draft, army, name)
        case c.HideCultists(cities):
            deployment.hide_cultists(draft, army, cities)
        case c.Deploy(places):
            deployment.deploy(draft, army, places)
        case c.Arrange(anew):
            deployment.arrange(draft, army, anew=anew)
        case c.Ready():
            deployment.ready(draft, army)
        case c.Challenge(battle):
            battles.challenge(draft, battle, draft.scenario.armies[army].side)
        case c.Lapse():
            tasks = [task for task in draft.state.tasks if task.army == army]
            if not tasks:
                raise Refusal("not-awaited", what="turn")
            draft.tell(TimeRanOut(army))
            phase_end.stop_waiting(draft, tasks)


def _play_gm(draft: Draft, command: c.GmCommand) -> None:
    match command:
        case c.Start(first):
            deployment.start(draft, first)
        case c.EndPhase():
            phase_end.end_phase(draft, spares_unwarned=command.spares_unwarned)
        case c.Decide():
            countersignatures.decide(draft, command)
        case c.Overdue():
            prompts.overdue(draft, command)
        case c.Notify(notice):
            notices.give(draft, notice)
        case c.Shorten():
            shortening.propose(draft, command)
        case c.Relieve(users, side):
            players.relieve(draft, users, side)
        case c.MatchEnded():
            killteam_matches.match_ended(draft, command)
        case c.ReopenSignup():
            if draft.state.signup_closed:
                draft.tell(SignupReopened())
            draft.state = replace(draft.state, signup_closed=False, notices=())
        case c.Reseal():
            rollback.reseal(draft, command)
        case _:
            gm_decisions.carry_out(draft, command)


def _play_player(draft: Draft, command: c.PlayerCommand) -> None:
    if isinstance(command, c.Join):
        players.join(draft, command.player)
        return
    player = players.enrolled(draft, command.player)
    match command:
        case c.Propose():
            pairings.propose(draft, player, command)
        case c.ReportUnarranged():
            game_reports.report_unarranged(draft, player, command)
        case c.TellStory():
            game_reports.tell_story(draft, player, command)
        case _:
            _play_in_game(draft, player, pairings.live_pairing(draft, command.pairing), command)


def _play_in_game(draft: Draft, player: Player, pairing: Pairing, command: c.PlayerCommand) -> None:
    match command:
        case c.Accept():
            pairings.accept(draft, player, pairing)
        case c.Schedule():
            pairings.schedule(draft, player, pairing, command.appointment)
        case c.ClaimNoShow():
            no_shows.claim(draft, player, pairing)
        case c.AnswerNoShow():
            no_shows.answer(draft, player, pairing, admits=command.admits)
        case c.TakeOn():
            pairings.take_on(draft, player, pairing, command.applicant)
        case c.Withdraw():
            pairings.withdraw(draft, player, pairing)
        case c.Report():
            game_reports.report(draft, player, pairing, command)
        case c.AddPhotos():
            game_reports.add_photos(draft, player, pairing, command.photos)
        case c.Host():
            killteam_matches.host(draft, player, pairing, command.channel)
        case c.Answer():
            game_reports.answer(draft, player, pairing, command)
