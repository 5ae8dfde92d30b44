"""What the check of a scenario says of it: all that the bot has understood, for the storyteller's eyes only."""

from bot.core.text.i18n import Catalogue
from bot.games.tactics.files.scenarios import ScenarioFile
from bot.games.tactics.messages import gm_todo, lobby, status
from bot.games.tactics.messages.formatter import TacticsFormatter
from bot.games.tactics.messages.property_rules import describe
from rules.protocol import UserText
from rules.tactics.position import Position
from rules.tactics.scenario import first_state
from rules.tactics.setup import FORCE_SEAT


def report(catalogue: Catalogue, file: ScenarioFile, *, plain: bool = False) -> str:
    """The contents of a scenario that has no problems."""
    setup, state = file.setup, first_state(file.setup)
    say = TacticsFormatter(catalogue, Position(setup, state), plain=plain)
    title = UserText(file.title or catalogue("tactics-title"))
    lines = [say("tactics-scenario", text=title), lobby.terms(say)]
    lines.append(say("tactics-scenario.board", hexes=len(setup.board.hexes), camps=len(setup.board.camps)))
    lines += [f"- {describe(say, key)}" for key in state.club_properties]
    lines += [status.token_line(say, token) for token in state.tokens.values()]
    lines += [gm_todo.planned_token_line(say, planned) for planned in state.planned_tokens]
    if setup.scenario.force:
        lines.append(say("tactics-scenario.force", computer=setup.scenario.force.computer))
        lines += status.army_lines(say, FORCE_SEAT, full=False)
    lines.append(say("tactics-status.deck", count=len(setup.scenario.deck)))
    if characters := [UserText(each.character.name) for each in setup.scenario.characters]:
        lines.append(say("tactics-scenario.characters", names=characters))
    if file.only_painted:
        lines.append(say("tactics-only-painted", cell=file.only_painted[0], count=len(file.only_painted)))
    return "\n".join(lines)
