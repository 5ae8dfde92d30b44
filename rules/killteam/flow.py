"""The agenda: what each step is, and working through it until somebody has to be asked."""

from collections.abc import Callable

from rules.killteam import (
    briefing,
    deployment,
    fighting,
    firefight,
    movement,
    muster,
    requests,
    shooting,
    tacops,
    throws,
    turning,
)
from rules.killteam.match import Match
from rules.killteam.questions import Question
from rules.protocol import Seat

QUESTIONS: dict[str, type[Question]] = {
    "lobby": briefing.Lobby,
    "roles": briefing.Roles,
    "strike-mission": briefing.Veto,
    "pick-mission": briefing.Veto,
    "strike-map": briefing.Veto,
    "pick-map": briefing.Veto,
    "zone": briefing.DropZone,
    "team": muster.Team,
    "ops": muster.Ops,
    "equipment": muster.Equipment,
    "barricade": deployment.PlaceBarricade,
    "deploy": deployment.DeployGroup,
    "scouting": deployment.Scout,
    "fortify": deployment.PlaceBarricade,
    "recon": deployment.Recon,
    "first": turning.GoFirst,
    "ploy": turning.StrategicPloy,
    "reveal": tacops.RevealOps,
    "activate": firefight.Activating,
    "overwatch": firefight.Reaction,
    "guard": firefight.Reaction,
    "free": firefight.FreePlay,
    "dice": throws.Roll,
    "reroll": throws.Reroll,
    "weapon": fighting.DefendersWeapon,
    "blow": fighting.ChooseBlow,
    "confirm": requests.Confirm,
    "tally": turning.Tally,
}
_JOBS: dict[str, Callable[[Match], None]] = {
    "begin": briefing.begin,
    "lot": briefing.lot,
    "veto": briefing.veto,
    "lay-out": briefing.lay_out,
    "roll-for-roles": briefing.roll_for_roles,
    "roles-rolled": briefing.roles_rolled,
    "muster": muster.muster,
    "reveal-teams": muster.reveal_teams,
    "arm": muster.arm,
    "reveal-equipment": muster.reveal_equipment,
    "take-positions": deployment.take_positions,
    "seal-scouting": deployment.seal_scouting,
    "reveal-scouting": deployment.reveal_scouting,
    "ready-all": turning.ready_all,
    "roll-initiative": turning.roll_initiative,
    "initiative-rolled": turning.initiative_rolled,
    "firefight": firefight.begin,
    "next-turn": firefight.next_turn,
    "proceed": firefight.proceed,
    "land": movement.land,
    "attack": shooting.attack,
    "defend": shooting.defend,
    "inflict": shooting.inflict,
    "close": fighting.close,
    "close-round": turning.close_round,
    "score": turning.score,
}


def question(match: Match, seat: Seat) -> Question:
    return QUESTIONS[match.step.what](match, seat)


def settle(match: Match) -> None:
    while match.state.agenda:
        step = match.step
        if not step.seats:
            match.strike_off()
            _JOBS[step.what](match)
            continue
        for asked in [question(match, seat) for seat in step.seats]:
            if answer := asked.unasked():
                asked.answer(answer)
                break
        else:
            return
