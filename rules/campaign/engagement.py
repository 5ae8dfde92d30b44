"""How battles begin and break up: attacks link tokens, and linked tokens are one battle."""

from dataclasses import replace

from rules.campaign.events import BattleDissolved, BattlesMerged, Disengaged, Engaged
from rules.campaign.position import Draft, Position
from rules.campaign.regroup import regroups
from rules.campaign.state import Battle, by_name
from rules.campaign.tabletop import TabletopGame
from rules.protocol import Refusal


def touching(position: Position, name: str) -> list[str]:
    """The enemies, not routed, next to a token."""
    beside = position.where(name).neighbours()
    adjacent = [enemy for enemy in position.enemies(name) if position[enemy].at in beside]
    return [enemy for enemy in adjacent if not position[enemy].routed]


def make_contact(draft: Draft, name: str) -> None:
    """A token whose own order moves it attacks every enemy, not routed, that it ends next to."""
    for enemy in touching(draft, name):
        engage(draft, name, enemy)


def engage(draft: Draft, attacker: str, defender: str) -> None:
    """Link two tokens by an attack. It begins a battle, joins the battle of either, or merges both their battles."""
    if draft.in_truce(attacker, defender):
        raise Refusal("truce", token=attacker, enemy=defender)
    linked = [battle for battle in draft.state.battles if attacker in battle.tokens or defender in battle.tokens]
    if any((attacker, defender) in battle.attacks for battle in linked):
        return
    joining = [name for name in (attacker, defender) if not draft.battle_of(name)]
    is_new = not linked
    if is_new:
        draft.state = replace(draft.state, battles_begun=draft.state.battles_begun + 1)
        linked = [Battle(draft.state.battles_begun, draft.state.stage, (), ())]
    merged = _merge(linked, attacker, defender)
    others = [battle for battle in draft.state.battles if battle not in linked]
    draft.state = replace(draft.state, battles=tuple(sorted([*others, merged], key=lambda battle: battle.number)))
    for name in (attacker, defender):
        if draft[name].mode == "hold":
            draft.set_token(replace(draft[name], mode="none"))
    must_regroup = next((name for name in joining if regroups(draft, name)), None)
    draft.tell(Engaged(attacker, defender, merged.number, new=is_new, regroups=must_regroup))
    for absorbed in linked[1:]:
        draft.state = replace(draft.state, merged={**draft.state.merged, absorbed.number: merged.number})
        draft.tell(BattlesMerged(merged.number, absorbed.number))


def _merge(battles: list[Battle], attacker: str, defender: str) -> Battle:
    """One battle with all that these had and the new attack. It keeps the number of the first, which is the oldest."""
    tokens = {attacker, defender}
    attacks: list[tuple[str, str]] = []
    past_attacks: list[tuple[str, str]] = []
    games: list[TabletopGame] = []
    offers: set[str] = set()
    for battle in battles:
        tokens.update(battle.tokens)
        attacks += battle.attacks
        past_attacks += battle.past_attacks
        games += battle.games
        offers.update(battle.offers)
    return replace(
        battles[0],
        tokens=tuple(sorted(tokens, key=by_name)),
        attacks=(*attacks, (attacker, defender)),
        games=tuple(games),
        offers=tuple(sorted(offers)),
        past_attacks=tuple(past_attacks),
        overdue=False,
    )


def disengage(draft: Draft, name: str) -> None:
    """Take a token out of its battle, and with it every token that no other attack links to an enemy.

    A battle with no attack left in it ends.
    """
    battle = draft.battle_of(name)
    if battle is None:
        return
    attacks = tuple(attack for attack in battle.attacks if name not in attack)
    if not attacks:
        close(draft, battle)
        draft.tell(BattleDissolved(battle.number))
        return
    staying = tuple(other for other in battle.tokens if any(other in attack for attack in attacks))
    own_attacks = [(attacker, defender) for attacker, defender in battle.attacks if attacker == name]
    past_attacks = tuple(attack for attack in (*battle.past_attacks, *own_attacks) if attack[1] in staying)
    draft.set_battle(replace(battle, tokens=staying, attacks=attacks, past_attacks=past_attacks))
    if freed := tuple(other for other in battle.tokens if other != name and other not in staying):
        draft.tell(Disengaged(freed, battle.number))


def close(draft: Draft, battle: Battle) -> None:
    """Remove a battle, which frees its tokens."""
    others = tuple(other for other in draft.state.battles if other.number != battle.number)
    draft.state = replace(draft.state, battles=others)
