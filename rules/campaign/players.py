"""Players, and their way from a challenge to a report."""

from dataclasses import replace
from typing import Any

from rules.campaign import battles
from rules.campaign import commands as c
from rules.campaign.events import PairingChanged, PairingStep, PlayerChanged
from rules.campaign.position import Draft, Position
from rules.campaign.records import Judge, Pairing, Player, TableGame, Troops
from rules.protocol import Refusal

MOST_PLAYERS = 500
MOST_CHALLENGES = 5
"""That one player may have waiting for an answer."""
MOST_PHOTOS = 10


def play(draft: Draft, command: c.PlayerCommand) -> None:
    if isinstance(command, c.Join):
        return _join(draft, command.player)
    player = enrolled(draft, command.player)
    if isinstance(command, c.Propose):
        return _propose(draft, player, command)
    pairing = live_pairing(draft, command.pairing)
    if isinstance(command, c.Accept):
        return _accept(draft, player, pairing)
    if player.id not in pairing.players:
        raise Refusal("not-your-game", pairing=pairing.number)
    if isinstance(command, c.Withdraw):
        return _withdraw(draft, player, pairing)
    if isinstance(command, c.Answer):
        return _answer(draft, player, pairing, command)
    return _report(draft, player, pairing, command)


def enrolled(position: Position, player: int) -> Player:
    found = position.state.players.get(player)
    if found is None or found.expelled:
        raise Refusal("expelled" if found else "not-a-player")
    return found


def live_pairing(position: Position, number: int) -> Pairing:
    for pairing in position.live_pairings():
        if pairing.number == number:
            return pairing
    raise Refusal("pairing-closed", pairing=number)


def team(position: Position, pairing: Pairing, side: str) -> list[Player]:
    players = (position.state.players[player] for player in pairing.players)
    return [player for player in players if player.side == side]


def change(draft: Draft, pairing: Pairing, step: PairingStep, by: str, **changes: Any) -> None:
    changed = replace(pairing, **changes)
    draft.change(pairings=tuple(changed if p.number == pairing.number else p for p in draft.state.pairings))
    draft.tell(PairingChanged(changed, step, by))


def drop_motions(draft: Draft, pairing: Pairing) -> None:
    """A decision about a report falls with the report as it then was."""
    kept = (
        m for m in draft.state.motions if not (isinstance(m.decision, Judge) and m.decision.pairing == pairing.number)
    )
    draft.change(motions=tuple(kept))


def _join(draft: Draft, player: Player) -> None:
    known = draft.state.players.get(player.id)
    if known and enrolled(draft, player.id).side != player.side:
        raise Refusal("other-side", side=known.side)
    if known == player:
        raise Refusal("joined-already", side=player.side)
    if not known and len(draft.state.players) >= MOST_PLAYERS:
        raise Refusal("too-many-players", limit=MOST_PLAYERS)
    draft.change(players={**draft.state.players, player.id: player})
    draft.tell(PlayerChanged(player, "moved" if known else "joined"))


def admit(draft: Draft, player: Player) -> None:
    """The GM may take back an expelled player, or move one to the other side."""
    known = draft.state.players.get(player.id)
    if known and known.side != player.side:
        if any(player.id in p.players and p.status not in ("open", "agreed", "void") for p in draft.state.pairings):
            raise Refusal("played-for-other-side", name=known.name)
        _strike_out(draft, known)
    admitted = replace(player, town=player.town or (known.town if known else ""))
    draft.change(players={**draft.state.players, player.id: admitted})
    draft.tell(PlayerChanged(admitted, "admitted"))


def expel(draft: Draft, player: int) -> None:
    """Games that are already reported still count."""
    known = draft.state.players.get(player)
    if known is None or known.expelled:
        raise Refusal("nobody-to-expel")
    draft.change(players={**draft.state.players, player: replace(known, expelled=True)})
    draft.tell(PlayerChanged(known, "expelled"))
    _strike_out(draft, known)


def _strike_out(draft: Draft, player: Player) -> None:
    for pairing in draft.live_pairings():
        if player.id in pairing.players and pairing.status in ("open", "agreed"):
            _leave(draft, player, pairing)


def _leave(draft: Draft, player: Player, pairing: Pairing) -> bool:
    """A team plays on without one of its members. Returns whether the game is off."""
    if len(team(draft, pairing, player.side)) > 1 and player.id not in (pairing.players[0], pairing.reporter):
        change(draft, pairing, "teamed", player.name, players=tuple(p for p in pairing.players if p != player.id))
        return False
    change(draft, pairing, "withdrawn", player.name, status="void")
    return True


def _propose(draft: Draft, host: Player, command: c.Propose) -> None:
    battle = draft.battle(command.battle)
    size = command.size or battles.format_of(draft, command.format).size
    battles.require_playable(draft, battle, command.format, size)
    battles.require_signup(draft)
    waiting = [p for p in draft.live_pairings() if p.status == "open" and p.players[0] == host.id]
    if len(waiting) >= MOST_CHALLENGES:
        raise Refusal("too-many-challenges", limit=MOST_CHALLENGES)
    others = [draft.state.players.get(other) for other in dict.fromkeys(command.others) if other != host.id]
    named = [other for other in others if other and not other.expelled]
    if len(named) < len(others):
        raise Refusal("opponent-not-a-player")
    duel = not draft.scenario.formats[command.format].grand
    if duel and command.others and (len(named) != 1 or named[0].side == host.side):
        raise Refusal("needs-one-opponent")
    number, players = len(draft.state.pairings) + 1, (host.id, *(other.id for other in named))
    pairing = Pairing(number, battle.number, draft.state.stage, command.format, size, players)
    _require_new_pair(draft, pairing)
    for twin in waiting:
        if replace(twin, number=number, stage=pairing.stage) == pairing:
            raise Refusal("proposed-already", pairing=twin.number)
    draft.change(pairings=(*draft.state.pairings, pairing))
    draft.tell(PairingChanged(pairing, "proposed", host.name))


def _accept(draft: Draft, player: Player, pairing: Pairing) -> None:
    """An opponent confirms. Until its report, more players may join the teams of an Apocalypse."""
    host, grand = draft.state.players[pairing.players[0]], draft.scenario.formats[pairing.format].grand
    invited = team(draft, pairing, draft.scenario.other(host.side))
    joins = player.id not in pairing.players
    confirms = pairing.status == "open" and player.side != host.side and not (joins and invited)
    if not (confirms or (grand and joins and pairing.status in ("open", "agreed") and pairing.game is None)):
        raise Refusal("cannot-accept" if joins else "in-game-already", pairing=pairing.number)
    battles.require_signup(draft)
    battles.require_playable(draft, draft.battle(pairing.battle), pairing.format, pairing.size)
    players = (*pairing.players, player.id) if joins else pairing.players
    pairing = replace(pairing, players=players, stage=draft.state.stage if confirms else pairing.stage)
    _require_new_pair(draft, pairing)
    change(
        draft, pairing, "agreed" if confirms else "teamed", player.name, status="agreed" if confirms else pairing.status
    )


def _require_new_pair(position: Position, pairing: Pairing) -> None:
    """The same pair, or the same teams, play once a stage across all battles."""
    live = position.live_pairings()
    for other in position.state.pairings:
        counts = other.status == "approved" or (other in live and other.status != "open")
        if (
            counts
            and other.number != pairing.number
            and (other.stage, set(other.players)) == (pairing.stage, set(pairing.players))
        ):
            raise Refusal("played-this-stage", pairing=other.number)


def _withdraw(draft: Draft, player: Player, pairing: Pairing) -> None:
    """Whoever is left without their game has still offered one. A result that waits for photos binds the opponent."""
    if pairing.status not in ("open", "agreed") or _theirs(draft, player, pairing):
        raise Refusal("reported-already", pairing=pairing.number)
    host = draft.state.players[pairing.players[0]]
    if _leave(draft, player, pairing) and (pairing.status == "agreed" or player.side != host.side):
        battle = draft.battle(pairing.battle)
        draft.update_battle(battle.number, offers=tuple(sorted({*battle.offers, draft.scenario.other(player.side)})))


def _theirs(position: Position, player: Player, pairing: Pairing) -> bool:
    """Whether the result was given by the other side."""
    return pairing.reporter is not None and position.state.players[pairing.reporter].side != player.side


def require_reportable(position: Position, player: Player, pairing: Pairing) -> None:
    if pairing.status == "open":
        raise Refusal("not-agreed", pairing=pairing.number)
    if pairing.status in ("confirmed", "silent") or (pairing.status == "filed" and _theirs(position, player, pairing)):
        raise Refusal("reported-already", pairing=pairing.number)


def require_answerable(position: Position, player: Player, pairing: Pairing, filing: int) -> None:
    """An answer is to one filing, so nobody confirms figures that they have not seen."""
    if pairing.status in ("open", "agreed") or filing != pairing.filings:
        raise Refusal("report-changed", pairing=pairing.number)
    if not _theirs(position, player, pairing):
        raise Refusal("own-report")
    if pairing.status == "confirmed":
        raise Refusal("confirmed-already", pairing=pairing.number)


def _report(draft: Draft, player: Player, pairing: Pairing, command: c.Report | c.AddPhotos) -> None:
    """A report is filed once it has both its result and its photos. Its author's side may amend it.

    An objection outlives a new filing until the opponent confirms, so a dispute cannot be worn down into silence.
    """
    if pairing.status == "open":
        raise Refusal("not-agreed", pairing=pairing.number)
    photos = tuple(dict.fromkeys(pairing.photos + command.photos))
    if len(photos) > MOST_PHOTOS:
        raise Refusal("too-many-photos", limit=MOST_PHOTOS)
    pairing = replace(pairing, photos=photos)
    if isinstance(command, c.Report):
        require_reportable(draft, player, pairing)
        losses = {side: command.losses.get(side, Troops()) for side in draft.scenario.sides}
        game = TableGame(pairing.format, pairing.size, command.winner, losses)
        battles.require_within_size(game)
        pairing = replace(pairing, game=game, reporter=player.id, status="agreed")
        drop_motions(draft, pairing)
    if pairing.status == "agreed" and pairing.game and len(photos) >= draft.numbers.report_photos:
        change(draft, pairing, "filed", player.name, status="filed", filings=pairing.filings + 1)
    else:
        change(draft, pairing, "drafted" if isinstance(command, c.Report) else "pictured", player.name)


def _answer(draft: Draft, player: Player, pairing: Pairing, command: c.Answer) -> None:
    require_answerable(draft, player, pairing, command.filing)
    if command.objection is None:
        drop_motions(draft, pairing)
        change(draft, pairing, "confirmed", player.name, status="confirmed", objection="")
    else:
        change(draft, pairing, "disputed", player.name, status="disputed", objection=command.objection)
