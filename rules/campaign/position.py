"""Questions about a position, and the draft on which one command is played."""

from collections.abc import Callable
from dataclasses import replace

from rules.campaign.events import Event
from rules.campaign.gm_decision_types import Motion
from rules.campaign.scenario import Army, Scenario, TokenType
from rules.campaign.state import Battle, Depot, Holding, Siege, State, Token, Trail, by_name, copy_with
from rules.campaign.tabletop import PENDING, Pairing
from rules.dice import Dice, Label, NoDice
from rules.hexes import Hex
from rules.protocol import EVERYONE, AddressedEvent, Audience, Refusal, UserText


class Position:
    """A state together with its scenario. Methods take a token's name, since a `Token` is replaced on every change."""

    def __init__(self, scenario: Scenario, state: State) -> None:
        self.scenario = scenario
        self.board = scenario.board
        self.numbers = scenario.numbers
        self.state = state

    def __getitem__(self, name: str) -> Token:
        try:
            return self.state.tokens[name]
        except KeyError:
            raise Refusal("no-such-token", token=UserText(name)) from None

    def army(self, name: str) -> Army:
        """The token's army."""
        return self.scenario.armies[self[name].army]

    def type(self, name: str) -> TokenType:
        """The token's type."""
        token = self[name]
        return self.scenario.armies[token.army].types[token.letter]

    def side(self, name: str) -> str:
        """The token's side."""
        return self.army(name).side

    def where(self, name: str) -> Hex:
        """The token's hex. A token that is off the board is refused."""
        place = self[name].at
        if place is None:
            raise Refusal("destroyed" if self[name].destroyed else "in-orbit", token=name)
        return place

    def living(self, side: str | None = None) -> list[str]:
        """The tokens not destroyed, of one side or both, in order of name."""
        armies = self.scenario.armies
        tokens = (token for token in self.state.tokens.values() if side in (None, armies[token.army].side))
        return sorted((token.name for token in tokens if not token.destroyed), key=by_name)

    def roster(self, army: str) -> list[str]:
        """The army's tokens that are not destroyed, in order of name."""
        own = [token.name for token in self.state.tokens.values() if token.army == army and not token.destroyed]
        return sorted(own, key=by_name)

    def enemies(self, name: str) -> list[str]:
        """The token's enemies on the board, in order of name."""
        side, armies = self.side(name), self.scenario.armies
        others = [token for token in self.state.tokens.values() if armies[token.army].side != side]
        return sorted([token.name for token in others if token.at and not token.destroyed], key=by_name)

    def occupants(self) -> dict[Hex, str]:
        """The token on each occupied hex."""
        return {token.at: name for name, token in self.state.tokens.items() if token.at}

    def distance(self, name: str, other: str) -> int:
        """The number of hexes between two tokens."""
        return self.where(name).distance(self.where(other))

    def battle_of(self, name: str) -> Battle | None:
        """The battle that the token is in, if any."""
        return next((battle for battle in self.state.battles if name in battle.tokens), None)

    def merged_into(self, number: int) -> int:
        """The number that a battle has now, after any merging with older battles."""
        while number in self.state.merged:
            number = self.state.merged[number]
        return number

    def _open_numbers(self, battle: Battle | None) -> set[int]:
        if battle:
            return {battle.number}
        return {each.number for each in self.state.battles}

    def _pairings_of(self, battle: Battle | None) -> list[Pairing]:
        """A season has hundreds of games, so the numbers of absorbed battles are worked out once for all of them."""
        numbers = self._open_numbers(battle)
        if not numbers:
            return []
        numbers |= {absorbed for absorbed in self.state.merged if self.merged_into(absorbed) in numbers}
        return [pairing for pairing in self.state.pairings if pairing.battle in numbers]

    def live_pairings(self, battle: Battle | None = None) -> list[Pairing]:
        """The unfinished games of one battle, or of all that are open. A battle's end ends its pairings."""
        return [pairing for pairing in self._pairings_of(battle) if pairing.status not in ("approved", "void")]

    def approved_pairings(self) -> list[Pairing]:
        """The approved games of the open battles. Their results can still be corrected."""
        return [pairing for pairing in self._pairings_of(None) if pairing.status == "approved"]

    def live_motions(self, battle: Battle | None = None) -> list[Motion]:
        """The decisions that wait for a countersignature, in one battle or all of them."""
        numbers = self._open_numbers(battle)
        if battle is None:
            numbers.add(0)
        return [motion for motion in self.state.motions if self.merged_into(motion.battle) in numbers]

    def has_pending_report(self, battle: Battle) -> bool:
        """Whether a game of the battle has a result that the GM has yet to approve."""
        return bool(self.pending_reports(battle))

    def pending_reports(self, battle: Battle) -> list[Pairing]:
        """The battle's games whose result the GM has yet to approve.

        A report whose photos have not come in time does not count.
        """
        reported = (pairing for pairing in self.live_pairings(battle) if pairing.status in PENDING)
        return [pairing for pairing in reported if pairing.photo_wait != "over" or not self.lacks_photos(pairing)]

    def lacks_photos(self, pairing: Pairing) -> bool:
        """Whether the game has a result, disputed or not, but too few photos."""
        is_short = len(pairing.photos) < self.numbers.report_photos
        return pairing.status == "drafted" or (pairing.status == "disputed" and is_short)

    def is_held(self, battle: Battle) -> bool:
        """Whether a report or a decision that is waiting for somebody keeps the battle from being closed."""
        return bool(self.live_motions(battle)) or self.has_pending_report(battle)

    def battle(self, number: int) -> Battle:
        """The open battle with that number, or the one that it was merged into. Any other number is refused."""
        for battle in self.state.battles:
            if battle.number == self.merged_into(number):
                return battle
        raise Refusal("no-such-battle", battle=number)

    def fighting(self, battle: Battle, side: str) -> list[str]:
        """One side's tokens in a battle, the destroyed ones too."""
        return [name for name in battle.tokens if self.side(name) == side]

    def foes(self, battle: Battle, name: str) -> list[str]:
        """The token's surviving enemies in a battle."""
        enemies = self.fighting(battle, self.scenario.other(self.side(name)))
        return [enemy for enemy in enemies if not self[enemy].destroyed]

    def siege_of(self, name: str) -> Siege | None:
        """The siege that the token is in, as besieger or as besieged, if any."""
        return next((siege for siege in self.state.sieges if name in (siege.besieger, siege.besieged)), None)

    def besieged(self, name: str) -> bool:
        """Whether the token is under siege."""
        return any(siege.besieged == name for siege in self.state.sieges)

    def in_truce(self, attacker: str, enemy: str) -> bool:
        """Whether the attacker may not engage that enemy, because their last battle lapsed."""
        return any((truce.attacker, truce.enemy) == (attacker, enemy) for truce in self.state.truces)

    def holding(self, place: Hex) -> Holding:
        """The state of the city on that hex. A hex without a city is refused."""
        for holding in self.state.holdings:
            if holding.at == place:
                return holding
        raise Refusal("not-a-city", at=place)

    def works_for(self, place: Hex, side: str) -> bool:
        """A city is working for the side whose banner is in it, unless it is in uprising."""
        return place in self.board.city_at and self.holding(place).banner == side and not self.holding(place).uprising

    def score(self, side: str) -> int:
        """The victory points of the cities that work for the side."""
        working = (holding.at for holding in self.state.holdings if holding.banner == side and not holding.uprising)
        return sum(self.numbers.city_points[self.board.city_at[place].rank] for place in working)

    def draft(self) -> "Draft":
        """A scratch copy without dice, to try something on."""
        return Draft(self.scenario, self.state, NoDice())


class Draft(Position):
    """The position while a command is played. A refusal throws the draft away, so nothing is half done.

    Change it with a `set_` method, or by assigning `dataclasses.replace(draft.state, ...)` to `state`. A roll changes
    the state too, so never roll among the arguments of that `replace`.
    """

    def __init__(self, scenario: Scenario, state: State, dice: Dice) -> None:
        super().__init__(scenario, state)
        self.events: list[AddressedEvent[Event]] = []
        self.after_message: list[Callable[[Draft], None]] = []
        """What rolls dice waits here until the whole message is known to be legal."""
        self._dice = dice

    def tell(self, event: Event, audience: Audience = EVERYONE) -> None:
        """Record an event, for everyone or for some seats only."""
        self.events.append(AddressedEvent(event, audience))

    def set_token(self, token: Token) -> None:
        """Add a token, or replace the one of the same name."""
        self.state = copy_with(self.state, tokens={**self.state.tokens, token.name: token})

    def set_holding(self, holding: Holding) -> None:
        """Replace the state of the same city."""
        holdings = tuple(holding if old.at == holding.at else old for old in self.state.holdings)
        self.state = replace(self.state, holdings=holdings)

    def set_battle(self, battle: Battle) -> None:
        """Replace the battle of the same number."""
        battles = tuple(battle if old.number == battle.number else old for old in self.state.battles)
        self.state = replace(self.state, battles=battles)

    def set_pairing(self, pairing: Pairing) -> None:
        """Replace the pairing of the same number."""
        pairings = tuple(pairing if old.number == pairing.number else old for old in self.state.pairings)
        self.state = replace(self.state, pairings=pairings)

    def set_depot(self, army: str, depot: Depot) -> None:
        """Replace an army's supply."""
        self.state = replace(self.state, depots={**self.state.depots, army: depot})

    def set_cultists(self, army: str, markers: tuple[Hex, ...]) -> None:
        """Replace an army's hidden markers."""
        self.state = replace(self.state, cultists={**self.state.cultists, army: markers})

    def remove_motion(self, motion: Motion) -> None:
        """Stop waiting for a decision's countersignature."""
        others = tuple(other for other in self.state.motions if other.number != motion.number)
        self.state = replace(self.state, motions=others)

    def put(self, name: str, place: Hex | None) -> None:
        """Take a token off its hex, and put it on another or off the board.

        If it was putting down an uprising, the count of its stages in that city starts again.
        """
        for holding in self.state.holdings:
            if holding.garrison == name:
                self.set_holding(replace(self.holding(holding.at), garrison=None, held=0))
        self.set_token(copy_with(self[name], at=place))

    def travel(self, trail: Trail) -> None:
        """Put a token at the end of a trail, and keep the trail for the map."""
        if len(trail.path) > 1 or self[trail.token].at is None:
            self.put(trail.token, trail.path[-1])
            self.state = copy_with(self.state, trails=(*self.state.trails, trail))

    def roll(self, purpose: str, subject: str) -> tuple[int, ...]:
        """Roll 2d6 in public."""
        return self._dice.roll(self._label(purpose, subject, secret=False), 2, 6)

    def draw(self, purpose: str, subject: str, options: list[Hex]) -> Hex:
        """Pick a hex by a secret roll."""
        return options[self._dice.roll(self._label(purpose, subject, secret=True), 1, len(options))[0] - 1]

    def _label(self, purpose: str, subject: str, *, secret: bool) -> Label:
        key = f"{purpose}/{subject}"
        number = self.state.rolls.get(key, 0) + 1
        self.state = replace(self.state, rolls={**self.state.rolls, key: number})
        if secret and self.state.reseals:
            subject = f"{subject}~{self.state.reseals}"
        return Label(self.state.stage, purpose, subject, number, secret)
