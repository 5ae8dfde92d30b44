"""All that can happen in a campaign. `kind` tags each event in storage and names its catalogue message."""

from dataclasses import dataclass
from typing import Literal

from rules.campaign.board import Facility
from rules.campaign.records import TableGame, Troops
from rules.campaign.season_events import SeasonEvent
from rules.campaign.state import Mode, Phase, Pool
from rules.hexes import Hex

Modifier = Literal["outnumbered", "defence", "siege", "enemy-defence"]
Influence = Literal["discipline", "temple", "dread", "surprise"]


@dataclass(frozen=True)
class Leadership:
    base: int
    influences: dict[Influence, int]
    value: int


# Set-up


@dataclass(frozen=True)
class PhaseOpened:
    phase: Phase
    stage: int
    side: str | None = None
    kind: Literal["phase-opened"] = "phase-opened"


@dataclass(frozen=True)
class Swapped:
    army: str
    token: str
    militia: tuple[str, ...]
    kind: Literal["swapped"] = "swapped"


@dataclass(frozen=True)
class RosterKept:
    army: str
    kind: Literal["roster-kept"] = "roster-kept"


@dataclass(frozen=True)
class CultistsHidden:
    army: str
    kind: Literal["cultists-hidden"] = "cultists-hidden"


@dataclass(frozen=True)
class CultistsPlaced:
    cities: tuple[Hex, ...]
    kind: Literal["cultists-placed"] = "cultists-placed"


@dataclass(frozen=True)
class FirstTurnRolled:
    side: str
    dice: tuple[int, ...]
    kind: Literal["first-turn-rolled"] = "first-turn-rolled"


@dataclass(frozen=True)
class FirstTurnGiven:
    side: str
    kind: Literal["first-turn-given"] = "first-turn-given"


@dataclass(frozen=True)
class Placed:
    token: str
    at: Hex
    kind: Literal["placed"] = "placed"


@dataclass(frozen=True)
class Readied:
    army: str
    kind: Literal["readied"] = "readied"


@dataclass(frozen=True)
class Revealed:
    kind: Literal["revealed"] = "revealed"


@dataclass(frozen=True)
class TimeRanOut:
    army: str
    kind: Literal["time-ran-out"] = "time-ran-out"


# Movement and modes


@dataclass(frozen=True)
class ModeLeft:
    token: str
    mode: Mode
    cost: int
    kind: Literal["mode-left"] = "mode-left"


@dataclass(frozen=True)
class Moved:
    token: str
    path: tuple[Hex, ...]
    costs: tuple[int, ...]
    kind: Literal["moved"] = "moved"


@dataclass(frozen=True)
class Dropped:
    token: str
    at: Hex
    kind: Literal["dropped"] = "dropped"


@dataclass(frozen=True)
class Airlifted:
    token: str
    start: Hex
    at: Hex
    facility: Facility
    ready: int
    kind: Literal["airlifted"] = "airlifted"


@dataclass(frozen=True)
class ModeTaken:
    token: str
    mode: Mode
    cost: int
    kind: Literal["mode-taken"] = "mode-taken"


@dataclass(frozen=True)
class ClosedIn:
    token: str
    enemy: str
    path: tuple[Hex, ...]
    kind: Literal["closed-in"] = "closed-in"


@dataclass(frozen=True)
class NobodyInReach:
    token: str
    mode: Mode
    kind: Literal["nobody-in-reach"] = "nobody-in-reach"


@dataclass(frozen=True)
class Intercepted:
    token: str
    enemy: str
    at: Hex
    kind: Literal["intercepted"] = "intercepted"


@dataclass(frozen=True)
class ApCounted:
    token: str
    spent: int
    left: int
    kind: Literal["ap-counted"] = "ap-counted"


@dataclass(frozen=True)
class StandingSet:
    token: str
    pursues: bool | None
    loses_first: Pool | None
    kind: Literal["standing-set"] = "standing-set"


# Siege


@dataclass(frozen=True)
class SiegeLaid:
    token: str
    enemy: str
    start: Hex
    at: Hex
    kind: Literal["siege-laid"] = "siege-laid"


@dataclass(frozen=True)
class SiegeEnded:
    token: str
    enemy: str
    ready: int
    kind: Literal["siege-ended"] = "siege-ended"


# Battles


@dataclass(frozen=True)
class Engaged:
    token: str
    enemy: str
    battle: int
    new: bool
    kind: Literal["engaged"] = "engaged"


@dataclass(frozen=True)
class BattlesMerged:
    battle: int
    absorbed: int
    kind: Literal["battles-merged"] = "battles-merged"


@dataclass(frozen=True)
class Challenged:
    battle: int
    side: str
    kind: Literal["challenged"] = "challenged"


@dataclass(frozen=True)
class GameEntered:
    battle: int
    game: TableGame
    points: dict[str, int]
    kind: Literal["game-entered"] = "game-entered"


@dataclass(frozen=True)
class DiceGameRolled:
    side: str
    dice: tuple[int, ...]
    bonus: int
    kind: Literal["dice-game-rolled"] = "dice-game-rolled"


@dataclass(frozen=True)
class BattleDecided:
    battle: int
    tokens: tuple[str, ...]
    winner: str | None
    points: dict[str, int] | None
    """None for a walkover."""
    kind: Literal["battle-decided"] = "battle-decided"


@dataclass(frozen=True)
class BattleCarried:
    battle: int
    games: int
    needed: int
    kind: Literal["battle-carried"] = "battle-carried"


@dataclass(frozen=True)
class BattleLapsed:
    battle: int
    kind: Literal["battle-lapsed"] = "battle-lapsed"


@dataclass(frozen=True)
class BattleDissolved:
    battle: int
    kind: Literal["battle-dissolved"] = "battle-dissolved"


# Losses, tests and flight


@dataclass(frozen=True)
class WorstGame:
    side: str
    lost: Troops
    tokens: int
    strength: int
    enemy_strength: int
    kind: Literal["worst-game"] = "worst-game"


@dataclass(frozen=True)
class LossesTaken:
    token: str
    worst: Troops
    tokens: int
    modifiers: dict[Modifier, int]
    share: Troops
    before: Troops
    after: Troops
    kind: Literal["losses-taken"] = "losses-taken"


@dataclass(frozen=True)
class Bled:
    token: str
    cause: Literal["siege", "retreat", "caught"]
    amount: int
    before: Troops
    after: Troops
    kind: Literal["bled"] = "bled"


@dataclass(frozen=True)
class Destroyed:
    token: str
    kind: Literal["destroyed"] = "destroyed"


@dataclass(frozen=True)
class Tested:
    token: str
    why: Literal["defeat", "restraint", "rally"]
    dice: tuple[int, ...]
    leadership: Leadership
    passed: bool
    kind: Literal["tested"] = "tested"


@dataclass(frozen=True)
class TestWaived:
    token: str
    why: Literal["primaris", "besieged", "no-enemy"]
    kind: Literal["test-waived"] = "test-waived"


@dataclass(frozen=True)
class Retreated:
    token: str
    battle: int
    kind: Literal["retreated"] = "retreated"


@dataclass(frozen=True)
class Fled:
    token: str
    dice: tuple[int, ...]
    ap: int
    path: tuple[Hex, ...]
    kind: Literal["fled"] = "fled"


@dataclass(frozen=True)
class Pursued:
    token: str
    enemy: str
    dice: tuple[int, ...]
    ap: int
    path: tuple[Hex, ...]
    kind: Literal["pursued"] = "pursued"


# Cities and supply


@dataclass(frozen=True)
class BannerPlanted:
    token: str
    at: Hex
    side: str
    points: int
    left: int
    kind: Literal["banner-planted"] = "banner-planted"


@dataclass(frozen=True)
class BannerDestroyed:
    token: str
    at: Hex
    side: str
    kind: Literal["banner-destroyed"] = "banner-destroyed"


@dataclass(frozen=True)
class Supplied:
    token: str
    source: Literal["reinforcement", "repair", "recruitment"]
    added: Troops
    after: Troops
    kind: Literal["supplied"] = "supplied"


@dataclass(frozen=True)
class UprisingBegan:
    at: Hex
    kind: Literal["uprising-began"] = "uprising-began"


@dataclass(frozen=True)
class UprisingEnded:
    at: Hex
    kind: Literal["uprising-ended"] = "uprising-ended"


# Stages


@dataclass(frozen=True)
class TurnEnded:
    army: str
    kind: Literal["turn-ended"] = "turn-ended"


@dataclass(frozen=True)
class TurnClosed:
    side: str
    stage: int
    kind: Literal["turn-closed"] = "turn-closed"


@dataclass(frozen=True)
class StageClosed:
    stage: int
    points: dict[str, int]
    kind: Literal["stage-closed"] = "stage-closed"


@dataclass(frozen=True)
class Conceded:
    army: str
    kind: Literal["conceded"] = "conceded"


@dataclass(frozen=True)
class Ended:
    winner: str | None
    why: Literal["points", "annihilation", "concession", "limit"]
    kind: Literal["ended"] = "ended"


Event = (
    SeasonEvent
    | PhaseOpened
    | Swapped
    | RosterKept
    | CultistsHidden
    | CultistsPlaced
    | FirstTurnRolled
    | FirstTurnGiven
    | Placed
    | Readied
    | Revealed
    | TimeRanOut
    | ModeLeft
    | Moved
    | Dropped
    | Airlifted
    | ModeTaken
    | ClosedIn
    | NobodyInReach
    | Intercepted
    | ApCounted
    | StandingSet
    | SiegeLaid
    | SiegeEnded
    | Engaged
    | BattlesMerged
    | Challenged
    | GameEntered
    | DiceGameRolled
    | BattleDecided
    | BattleCarried
    | BattleLapsed
    | BattleDissolved
    | WorstGame
    | LossesTaken
    | Bled
    | Destroyed
    | Tested
    | TestWaived
    | Retreated
    | Fled
    | Pursued
    | BannerPlanted
    | BannerDestroyed
    | Supplied
    | UprisingBegan
    | UprisingEnded
    | TurnEnded
    | TurnClosed
    | StageClosed
    | Conceded
    | Ended
)
