"""Whole games between computer players, with the game's invariants checked after every play."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from random import Random

from bot.games.tactics import computer
from bot.games.tactics.stock import BOARDS, load_board, load_vocabulary
from rules.dice import Label
from rules.protocol import GM, Played, Seat
from rules.tactics import commands as c
from rules.tactics.events import Event
from rules.tactics.figures import RANKS, SQUAD_SIZE, beyond_the_set
from rules.tactics.game import Tactics
from rules.tactics.position import Position
from rules.tactics.properties import PROPERTIES
from rules.tactics.setup import Setup
from rules.tactics.state import HARDEST, TOKEN_TYPES, Character, State

STRATEGISTS = ("blue", "orange", "green")
ROUNDS = 10
_PARTNER = "partner"
_TOKENS = 6
_LONGEST_GAME = 5000
_SILENCE = 0.03
"""How often a player lets the clock run out."""
_USES = ("used", "earned", "save", "spared")
"""The events that say that a property did something."""


class DeadEnd(Exception):
    pass


@dataclass
class _Dice:
    rng: Random

    def roll(self, label: Label, count: int, sides: int) -> tuple[int, ...]:
        return tuple(self.rng.randint(1, sides) for _ in range(count))


def setup_for(seed: int) -> Setup:
    return Setup(load_board(BOARDS[seed % 2]), rounds=ROUNDS, last_standing=True)


def play_game(seed: int) -> Iterator[Played[State, Event]]:
    """Each play of one game. In every third game the last strategist is two partners."""
    rng, rules, setup = Random(seed), Tactics(load_vocabulary()), setup_for(seed)
    position, dice = Position(setup, rules.initial(setup)), _Dice(rng)

    def play(seat: Seat, command: c.Command) -> Played[State, Event]:
        played = rules.play(setup, position.state, seat, command, dice)
        position.state = played.state
        check(position)
        return played

    for seat, command in _opening(position, rng, partners=seed % 3 == 0):
        yield play(seat, command)
    for _ in range(_LONGEST_GAME):
        prompts = rules.awaited(setup, position.state)
        if not prompts:
            break
        prompt = max(prompts, key=lambda each: bool(each.options))
        view = Position(setup, rules.view(setup, position.state, [prompt.seat]))
        yield play(prompt.seat, prompt.default if rng.random() < _SILENCE else computer.decide(view, prompt, rng))
    if position.state.phase != "over":
        raise DeadEnd(f"the game stands in round {position.state.round}")


def _opening(position: Position, rng: Random, *, partners: bool) -> Iterator[tuple[Seat, c.Command]]:
    names = {rank: str(rank) for rank in RANKS}
    for seat in STRATEGISTS:
        character = Character(seat, rng.randint(0, 5), rng.randint(2, 8))
        yield seat, computer.recruit(rng, character, 2 + character.influence // 3, names)
    if partners:
        yield _PARTNER, computer.recruit(rng, Character(_PARTNER, 0, 1), 0, names)
        yield _PARTNER, c.Pair(STRATEGISTS[-1])
        yield STRATEGISTS[-1], c.Pair(_PARTNER)
        squad = position.squads_of(STRATEGISTS[-1])[0]
        yield _PARTNER, c.Disband(squad.number)
        fielded, spare = position.in_zone("squad", squad.strategist), position.in_zone("reserve", squad.strategist)
        first = position.figure(squad.figures[0])
        fitting = [f.number for f in spare if f.owner == _PARTNER and not beyond_the_set([*fielded, first, f])]
        yield _PARTNER, c.FormSquad((first.number, *fitting[:1]))
    yield GM, c.StockDeck(computer.recruit(rng, Character(""), 0, names).profiles)
    for place in rng.sample(position.setup.board.hexes, _TOKENS):
        yield GM, c.PlaceToken(place, rng.choice(TOKEN_TYPES), rng.randint(1, HARDEST))
    yield GM, c.Start()


def turns_of(plays: Iterable[Played[State, Event]]) -> Iterator[tuple[Seat, State, list[Event]]]:
    """Whose each turn was, the state after it, and its events."""
    strategist, events = None, list[Event]()
    for played in plays:
        for event in (told.event for told in played.events):
            if event.code in ("turn", "finished"):
                yield from [(strategist, played.state, events)] if strategist else []
                strategist, events = str(event.about.get("strategist", "")), []
            events.append(event)


def check(position: Position) -> None:
    """What must hold between any two plays."""
    state = position.state
    fielded = sorted(number for squad in state.squads.values() for number in squad.figures)
    places = [thing.at for things in (state.squads, state.tokens) for thing in things.values() if thing.at]
    holds = {
        "each figure is in one place": fielded == sorted(n for n, f in state.figures.items() if f.zone == "squad"),
        "a squad has one to three figures": all(1 <= len(s.figures) <= SQUAD_SIZE for s in state.squads.values()),
        "a squad's figures serve its strategist": all(
            figure.holder == squad.strategist
            for squad in state.squads.values()
            for figure in position.members(squad.number)
        ),
        "a hex holds one thing": len(places) == len(set(places))
        and all(p in position.setup.board.links for p in places),
        "nobody is in debt": all(strategist.resources >= 0 for strategist in state.strategists.values()),
        "no figure on loan is dead": not any(f.zone == "dead" and position.on_loan(f) for f in state.figures.values()),
    }
    if broken := [rule for rule, held in holds.items() if not held]:
        raise AssertionError(f"it is no longer true that {broken[0]}")


@dataclass
class Report:
    games: int = 0
    finished: int = 0
    wins: dict[str, int] = field(default_factory=lambda: dict.fromkeys(STRATEGISTS, 0))
    draws: int = 0
    """Games with no winner, or with several."""
    battles: int = 0
    scenes: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    properties: dict[str, int] = field(default_factory=lambda: dict.fromkeys(PROPERTIES, 0))
    failures: dict[int, str] = field(default_factory=dict)

    def add(self, seed: int) -> list[Played[State, Event]]:
        """Play a game and count it. One that fails is a finding, and the run goes on."""
        self.games += 1
        plays: list[Played[State, Event]] = []
        try:
            plays.extend(play_game(seed))
        except Exception as error:
            self.failures[seed] = f"{type(error).__name__}: {error}"
            return plays
        self.finished += 1
        for event in (told.event for played in plays for told in played.events):
            self.battles += event.code == "attacked"
            self.scenes += event.code == "scene-closed"
            if event.code in _USES:
                self.properties[str(event.about["property"])] += 1
            elif event.code == "finished":
                self.endings[str(event.about["why"])] += 1
        winners = plays[-1].state.winners
        if len(winners) == 1:
            self.wins[winners[0]] += 1
        self.draws += len(winners) != 1
        return plays
