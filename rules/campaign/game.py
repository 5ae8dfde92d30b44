"""The campaign behind the referee's protocol."""

from collections.abc import Collection
from dataclasses import replace

from rules.campaign import battles, deployment, orders, stages, victory
from rules.campaign import commands as c
from rules.campaign.events import Event, TimeRanOut
from rules.campaign.position import Draft, Position
from rules.campaign.reading.reader import read_message
from rules.campaign.scenario import Scenario
from rules.campaign.state import State, Task
from rules.dice import Dice, Unforeseen
from rules.protocol import EVERYONE, GM, Audience, Clock, Played, Prompt, Reading, Refusal, Seat
from rules.words.vocabulary import Vocabulary


class Campaign:
    """A seat is an army's id, or the GM."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self.vocabulary = vocabulary

    def initial(self, setup: Scenario) -> State:
        return setup.position or deployment.new_state(setup)

    def read(self, setup: Scenario, view: State, seat: Seat | None, text: str) -> Reading[c.Command] | None:
        return read_message(self.vocabulary, Position(setup, view), seat if seat in setup.armies else None, text)

    def play(self, setup: Scenario, state: State, seat: Seat, command: c.Command, dice: Dice) -> Played[State, Event]:
        draft, halted = Draft(setup, state, dice), False
        if state.phase == "over" or (state.phase == "lobby" and not isinstance(command, c.Start)):
            raise Refusal("wrong-phase", phase=state.phase)
        if isinstance(command, c.GmCommand) and seat != GM:
            raise Refusal("gm-only")
        if isinstance(command, c.StaffCommand) and seat not in setup.armies:
            raise Refusal("staff-only")
        audience = _audience(draft, seat, command)
        try:
            if isinstance(command, c.GmCommand):
                _play_gm(draft, command)
            else:
                _play_staff(draft, seat, command)
            victory.check_after_losses(draft)
        except Unforeseen:
            halted = True
        return Played(draft.state, tuple(draft.events), audience, halted)

    def view(self, setup: Scenario, state: State, seats: Collection[Seat]) -> State:
        """Cultists are known to their army alone, and a blind deployment to its side. The GM knows neither."""
        if state.phase == "over":
            return state
        tokens = state.tokens
        if state.phase in deployment.BLIND:
            sides = {army.side for key, army in setup.armies.items() if key in seats}
            tokens = {
                name: token if setup.armies[token.army].side in sides else replace(token, at=None)
                for name, token in tokens.items()
            }
        cultists = {army: markers for army, markers in state.cultists.items() if army in seats}
        return replace(state, tokens=tokens, cultists=cultists, rolls={})

    def awaited(self, setup: Scenario, state: State) -> tuple[Prompt[c.Command], ...]:
        calendar = setup.calendar
        hours = calendar.battle_hours if state.phase == "battles" else calendar.turn_hours
        clock = Clock(hours * 60, calendar.closing_hour, calendar.zone)
        if state.phase == "battles":
            return (Prompt(f"{state.stage}/battles", GM, c.EndPhase(), clock),)
        return tuple(
            Prompt(f"{state.stage}/{task.what}/{task.army}", task.army, c.Lapse(), clock, _options(setup, state, task))
            for task in state.tasks
        )

    def round(self, state: State) -> int | None:
        return None if state.phase == "over" else state.stage


def _options(setup: Scenario, state: State, task: Task) -> dict[str, c.Command]:
    if task.what == "swap":
        swaps = deployment.swappable(Position(setup, state), task.army)
        return {"keep": c.Swap(None), **{name: c.Swap(name) for name in swaps}}
    return {}


def _audience(position: Position, seat: Seat, command: c.Command) -> Audience:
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
            _waive(draft, tasks)


def _play_gm(draft: Draft, command: c.GmCommand) -> None:
    match command:
        case c.Start(first):
            deployment.start(draft, first)
        case c.EndPhase() if draft.state.phase == "battles":
            stages.close_stage(draft)
        case c.EndPhase():
            _waive(draft, draft.state.tasks)
        case c.EnterGame(battle, game):
            battles.enter_game(draft, battle, game)
        case c.Resolve(battle):
            battles.resolve(draft, battle)
        case c.Walkover(battle, winner):
            battles.walkover(draft, battle, winner)
        case c.DiceGame(battle):
            battles.dice_game(draft, battle)


def _waive(draft: Draft, tasks: Collection[Task]) -> None:
    """Stop waiting for these tasks. Tokens without orders stay, and an army that did not deploy is deployed."""
    if draft.state.phase != "turn":
        for task in tasks:
            deployment.do_for(draft, task)
        return
    draft.change(tasks=tuple(task for task in draft.state.tasks if task not in tasks))
    if not draft.state.tasks:
        stages.close_turn(draft)
