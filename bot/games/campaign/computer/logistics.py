"""The orders that spend no move: supply, uprisings and standing orders."""

from bot.games.campaign.computer.plan import Plan
from rules.campaign.commands import Deed, Reinforce, Standing, Uprising
from rules.campaign.state import Pool
from rules.campaign.supply import most, room


def resupply(plan: Plan) -> None:
    """Offer every source to each token, the most battered first. A reinforcement waits until half of it is needed."""
    position = plan.position
    battered = [name for name in position.roster(plan.army) if position[name].at and room(position, name).total]
    battered.sort(key=lambda name: position[name].strength / position.type(name).strength)
    for name in battered:
        amount = most(plan.position, name, room(plan.position, name))
        if 2 * amount.total >= position.army(name).reinforcement.limit:
            plan.attempt(Reinforce(name, amount.infantry, amount.vehicles))
    for name in battered:
        plan.attempt(Deed(name, "repair"))
        plan.attempt(Deed(name, "recruit"))


def raise_cultists(plan: Plan) -> None:
    """The markers wait until the enemy is within one great city of winning, or the campaign is nearly over."""
    numbers, state = plan.position.numbers, plan.position.state
    alarming = numbers.victory_points - max(numbers.city_points.values())
    for city in state.cultists.get(plan.army, ()):
        urgent = plan.position.score(plan.enemy) >= alarming or state.stage + 1 >= numbers.stage_limit
        if urgent and plan.position.works_for(city, plan.enemy):
            plan.attempt(Uprising(city))


def set_standing_orders(plan: Plan) -> None:
    """A token in battle does not leave a city to pursue. One under siege spares its guns while it has men to spare."""
    position = plan.position
    for name in position.roster(plan.army):
        token = position[name]
        pursues = token.at not in position.board.city_at
        if position.battle_of(name) and token.pursues != pursues:
            plan.attempt(Standing(name, pursues=pursues))
        spare_men = token.vehicles and 3 * token.infantry > 2 * position.type(name).infantry
        pool: Pool = "infantry" if position.besieged(name) and spare_men else "vehicles"
        if token.loses_first != pool:
            plan.attempt(Standing(name, loses_first=pool))
