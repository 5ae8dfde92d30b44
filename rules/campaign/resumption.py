"""Going on from a position that is not the last one played: after a rollback, or after an import."""

from dataclasses import replace

from rules.campaign import deployment
from rules.campaign.events import CultistsPlaced, SecretsLost
from rules.campaign.position import Draft, Position
from rules.campaign.records import Pairing
from rules.campaign.state import State, Task


def restore(past: Position, current: State) -> State:
    """The past position with today's people and games. A report approved since then is pending again.

    Numbers are never given twice, so an old button cannot act on a new battle.
    """
    then = {pairing.number: pairing for pairing in past.state.pairings}
    still_open = {battle.number for battle in past.state.battles}

    def restored(pairing: Pairing) -> Pairing:
        before = then.get(pairing.number)
        if before and before.status == "approved":
            return before
        if past.merged_into(pairing.battle) not in still_open and not before:
            return replace(pairing, status="void")
        if pairing.status != "approved":
            return pairing
        if before and before.game and before.filings == pairing.filings:
            pairing = replace(pairing, game=before.game)  # as it was before any correction
        return replace(
            pairing, status="disputed" if pairing.objection else "confirmed", worst_for=None, battle_winner=None
        )

    return replace(
        past.state,
        players=current.players,
        pairings=tuple(map(restored, current.pairings)),
        motions=(),
        motions_begun=current.motions_begun,
        battles_begun=current.battles_begun,
    )


def reseal(draft: Draft) -> None:
    """Make a public view a whole state again: hide new cultists by lot, and reopen a blind deployment."""
    for army, count in draft.state.unseen.items():
        markers = tuple(draft.draw("cultists", army, deployment.hideouts(draft)) for _ in range(count))
        draft.change(cultists={**draft.state.cultists, army: markers})
        if markers:
            draft.tell(SecretsLost("cultists", army))
            draft.tell(CultistsPlaced(markers), (army,))
    draft.change(unseen={})
    if draft.state.phase in deployment.BLIND:
        armies = [army for army in draft.scenario.armies if deployment.deployable(draft, army)]
        for army in armies:
            draft.tell(SecretsLost("deployment", army))
        if draft.state.phase == "deployment":
            draft.change(tasks=tuple(Task(army, "deployment") for army in armies))
