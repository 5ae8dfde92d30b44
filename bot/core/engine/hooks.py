"""The points at which the referee lets a game add to its shared behaviour. Each game has its own `hooks.py`."""

from collections.abc import Sequence
from random import Random
from typing import Generic

from bot.core.engine.act import Act
from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.views import GameView
from bot.core.stored_formats import Stored
from db.records import CrossGameJob, SeatHolder
from rules.protocol import Doubt, Prompt, Refusal, Seat


class Hooks(Generic[Setup, State, Command, Event]):
    """Every hook has a default, so a game overrides only those that it needs. A `view` is a state without secrets."""

    def read_without_search(self, setup: Setup, view: State, seat: Seat, text: str) -> Command | None:
        """The command that `Game.read` would give with no doubt, if neither reading nor playing it searches far."""
        return None

    def end_phase_command(self) -> Command | None:
        """The GM's command for `/gm next`. With None, every open prompt gets its default."""
        return None

    def warning_before_end_phase(self, view: GameView[Setup, State], act: Act) -> str | None:
        """What this GM must confirm before `/gm next` ends the phase."""
        return None

    def proposal_to_end_phase(self, view: GameView[Setup, State], act: Act) -> Command | None:
        """If this GM may not end the phase alone, the command that asks for a second signature."""
        return None

    def proposal_to_roll_back(self, view: GameView[Setup, State], act: Act, entry: int) -> Command | None:
        """If this GM may not roll back alone, the command that asks for a second signature."""
        return None

    def proposal_to_extend(self, view: GameView[Setup, State], act: Act, hours: int) -> Command | None:
        """If this GM may not lengthen the phase alone, the command that asks for a second signature."""
        return None

    def proposal_to_change_gm(
        self, view: GameView[Setup, State], act: Act, gm: SeatHolder, *, remove: bool
    ) -> Command | None:
        """If this GM may not add or remove that one alone, the command that asks for a second signature."""
        return None

    def told_of_pause(self, view: GameView[Setup, State], act: Act) -> tuple[int, ...]:
        """Who is pinged when this GM stops the clocks."""
        return ()

    def after_extension(self, view: State) -> Command | None:
        """The GM's command that reopens whatever had already closed within a phase that was extended."""
        return None

    def after_rollback(self, past: State, since: Sequence[Event]) -> Command | None:
        """The GM's command that has secrets picked again, if the events since `past` have published them."""
        return None

    def after_import(self) -> Command | None:
        """The GM's command that has the secrets picked again that an export left out."""
        return None

    def gave_up_photos(self, before: State, after: State) -> bool:
        """Whether the earlier state used a photo that the later one does not."""
        return False

    def photos_in_use(self, state: State) -> set[str]:
        """The digests of the photos that a state uses."""
        return set()

    def photos_to_restore(self, state: State) -> set[str]:
        """The photos that a rollback to this state would bring back, whatever has become of them since."""
        return set()

    def left_undone(self, view: GameView[Setup, State], seat: Seat, refused: str, command: Command) -> Doubt | None:
        """Why a seat should be asked before it ends its turn with that command, given the text of a refused order.

        None means that this command or an earlier one makes the refused order good.
        """
        return None

    def public_setup(self, setup: Setup) -> Setup:
        """The setup as an export may hold it, without any secret that the game starts with."""
        return setup

    def teams(self, setup: Setup) -> dict[str, tuple[Seat, ...]]:
        """The seats that share each planning channel, by team id."""
        return {}

    def team_names(self, setup: Setup) -> dict[str, str]:
        """The name for each team's role and planning channel, by team id."""
        return {team: team for team in self.teams(setup)}

    def played_for(self, setup: Setup) -> int | None:
        """The game that this one is played for, and is archived with."""
        return None

    def jobs_for_other_games(self, setup: Setup, view: State, events: Sequence[Event]) -> list[CrossGameJob]:
        """The jobs that a play leaves for other games, given its public events."""
        return []

    def command_for_job(self, setup: Setup, view: State, job: Stored) -> tuple[Seat, Command]:
        """What to play for a job that another game left. A refusal is announced, and ends the job."""
        raise Refusal("wrong-game")

    def planning_view(self, setup: Setup, view: State, seat: Seat) -> State:
        """The position on which a seat tries out orders while it is not its turn."""
        return view

    def computer_command(self, setup: Setup, view: State, prompt: Prompt[Command], rng: Random) -> Command:
        """The computer player's answer to a prompt."""
        return prompt.default
