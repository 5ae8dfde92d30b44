"""Rulings 22 and 27-32 at their edges: pairings, reports and countersignatures."""

import pytest

from bot.games.campaign.cases.format import Case
from rules.campaign import commands as c
from rules.campaign import players
from rules.campaign.position import Position
from rules.campaign.records import Judge, Official, Player, TableGame, Troops
from rules.protocol import ANYONE, GM
from tests.rules.walks import GAME, KeyedDice, attempt, read

ANNA, BORIS, VERA, GLEB, DINA, EGOR = range(1, 7)
NEUTRAL, PARTISAN = Official(10, "Судья", None), Official(VERA, "Вера", "imperium")
LOSSES = {"imperium": Troops(100, 0), "chaos": Troops(50, 50)}
CORRECTED = TableGame("standard", 2000, "chaos", LOSSES)
TOKENS = [
    {"id": "П1", "at": "Ч12;К20"},
    {"id": "П2", "at": "Ч12;К24"},
    {"id": "Б1", "at": "Ч15;К22"},
    {"id": "ХП1", "at": "Ч12;К21"},
    {"id": "ХП2", "at": "Ч12;К23"},
    {"id": "ХБ1", "at": "Ч30;К20"},
]
SCENARIO = Case.model_validate({"name": "", "steps": [], "tokens": TOKENS}).scenario()


class Season:
    """Two battles, and three players a side."""

    def __init__(self):
        self.state = GAME.initial(SCENARIO)
        self.play(GM, c.Start("imperium"))
        for number in range(1, 7):
            self.play(ANYONE, c.Join(Player(number, str(number), "imperium" if number < GLEB else "chaos", "Тверь")))
        self.order("guard", "П1 атака ХП1\nП2 атака ХП2")

    def play(self, seat, command):
        self.state = GAME.play(SCENARIO, self.state, seat, command, KeyedDice()).state

    def refusal(self, seat, command):
        return attempt(SCENARIO, self.state, seat, command, KeyedDice()).code

    def order(self, army, text):
        self.play(army, read(SCENARIO, self.state, army, text).commands[0])

    def agree(self, host=ANNA, opponent=GLEB, battle=1, format="standard"):
        self.play(ANYONE, c.Propose(host, battle, format))
        self.play(ANYONE, c.Accept(opponent, len(self.state.pairings)))
        return len(self.state.pairings)

    def report(self, number=1, by=ANNA, photos=("a", "b")):
        self.play(ANYONE, c.Report(by, number, "imperium", LOSSES, photos))

    def answer(self, number=1, by=GLEB, objection=None):
        self.play(ANYONE, c.Answer(by, number, self.state.pairings[number - 1].filings, objection))

    def disputed(self):
        self.report(self.agree())
        self.answer(objection="не так")

    def judge(self, verdict="approve", by=NEUTRAL, number=1):
        self.play(GM, c.Decide(Judge(number, verdict, CORRECTED if verdict == "correct" else None), by))

    def close_stage(self):
        stage = self.state.stage
        while self.state.stage == stage:
            self.play(GM, c.EndPhase())

    @property
    def statuses(self):
        return [pairing.status for pairing in self.state.pairings]

    @property
    def battles(self):
        return [battle.number for battle in self.state.battles]


@pytest.fixture
def season():
    return Season()


def test_a_pair_plays_once_a_stage_across_all_battles(season):
    season.agree()
    assert season.refusal(ANYONE, c.Propose(GLEB, 2, "killteam", others=(ANNA,))) == "played-this-stage"
    season.play(ANYONE, c.Propose(GLEB, 2, "killteam"))
    assert season.refusal(ANYONE, c.Accept(ANNA, 2)) == "played-this-stage"
    season.close_stage()
    season.play(ANYONE, c.Accept(ANNA, 2))
    assert season.statuses == ["agreed", "agreed"]


@pytest.mark.parametrize(
    ("others", "code"),
    [((BORIS,), "needs-one-opponent"), ((ANNA,), "needs-one-opponent"), ((GLEB, DINA), "needs-one-opponent"),
     ((99,), "opponent-not-a-player")],
)  # fmt: skip
def test_a_duel_needs_one_enemy_player(season, others, code):
    assert season.refusal(ANYONE, c.Propose(ANNA, 1, "standard", others=others)) == code


def test_a_named_challenge_is_for_that_player_only(season):
    season.play(ANYONE, c.Propose(ANNA, 1, "standard", others=(GLEB,)))
    assert season.refusal(ANYONE, c.Accept(DINA, 1)) == "cannot-accept"
    assert season.refusal(ANYONE, c.Accept(ANNA, 1)) == "in-game-already"
    assert season.refusal(ANYONE, c.Report(ANNA, 1, None, LOSSES)) == "not-agreed"


def test_challenges_are_neither_doubled_nor_endless(season):
    season.play(ANYONE, c.Propose(ANNA, 1, "standard"))
    assert season.refusal(ANYONE, c.Propose(ANNA, 1, "standard")) == "proposed-already"
    for size in range(1, players.MOST_CHALLENGES):
        season.play(ANYONE, c.Propose(ANNA, 1, "standard", size))
    assert season.refusal(ANYONE, c.Propose(ANNA, 2, "standard")) == "too-many-challenges"


def test_the_end_of_signup_binds_staffs_too_and_lasts_one_stage(season):
    season.play(GM, c.Overdue("signup"))
    assert season.refusal("chaos", c.Challenge(1)) == "signup-closed"
    assert season.refusal(ANYONE, c.Propose(ANNA, 1, "standard")) == "signup-closed"
    season.close_stage()
    assert season.agree() == 1


def test_whoever_is_left_without_their_game_has_offered_one(season):
    season.play(ANYONE, c.Withdraw(GLEB, season.agree()))
    season.play(ANYONE, c.Propose(DINA, 2, "standard"))
    season.play(ANYONE, c.Withdraw(DINA, 2))
    assert [battle.offers for battle in season.state.battles] == [("imperium",), ()]


def test_a_loser_cannot_call_off_a_game_whose_report_lacks_only_photos(season):
    season.report(season.agree(), photos=("a", "a"))
    assert season.statuses == ["agreed"]
    assert season.refusal(ANYONE, c.Withdraw(GLEB, 1)) == "reported-already"
    assert season.refusal(ANYONE, c.AddPhotos(GLEB, 1, tuple("bcdefghijk"))) == "too-many-photos"
    season.play(ANYONE, c.AddPhotos(GLEB, 1, ("b",)))
    assert season.statuses == ["filed"]


def test_the_opponent_answers_before_the_gm_approves(season):
    season.report(season.agree())
    assert season.refusal(GM, c.Decide(Judge(1, "approve"), NEUTRAL)) == "opponent-first"
    assert season.refusal(ANYONE, c.Report(GLEB, 1, "chaos", LOSSES)) == "reported-already"


def test_a_pending_report_holds_only_its_own_battle(season):
    season.disputed()
    season.play(GM, c.EnterGame(2, TableGame("standard", 2000, None, LOSSES)))
    for _ in range(3):
        season.close_stage()
        assert season.battles == [1]
    for command in (c.Resolve(1), c.DiceGame(1), c.Walkover(1, "chaos")):
        assert season.refusal(GM, command) == "reports-pending"
    season.judge()
    season.close_stage()
    assert season.battles == []


def test_merged_battles_keep_their_pairings(season):
    season.report(season.agree(battle=2))
    season.answer()
    season.order("guard", "Б1 Ч14;К22 Ч13;К22 Ч12;К22")
    assert season.battles == [1]
    season.judge()
    season.play(GM, c.Resolve(1))
    assert season.state.pairings[0].battle_winner == "imperium"


def test_a_game_counts_though_a_token_has_since_become_a_remnant(season):
    season.report(season.agree(format="apocalypse"))
    season.answer()
    for pool, left in (("infantry", 500), ("vehicles", 0)):
        season.play(GM, c.Edit("token", "ХП1", pool, left))
    assert season.refusal(ANYONE, c.Propose(BORIS, 1, "apocalypse")) == "game-too-large"
    season.judge()
    assert season.statuses == ["approved"]


def test_a_retreat_ends_pairings_and_a_report_ends_retreat(season):
    season.agree()
    season.report(season.agree(BORIS, DINA, battle=2), BORIS)
    retreat = c.Orders((c.Deed("П2", "retreat"),))
    assert season.refusal("guard", retreat) == "retreat-too-late"
    season.order("guard", "П1 отступление")
    assert season.refusal(ANYONE, c.Report(ANNA, 1, None, LOSSES)) == "pairing-closed"
    assert season.agree(battle=2) == 3


def test_a_player_who_has_reported_stays_on_their_side(season):
    season.report(season.agree())
    season.agree(BORIS, DINA)
    assert season.refusal(GM, c.Admit(Player(ANNA, "Анна", "chaos", ""))) == "played-for-other-side"
    season.play(GM, c.Admit(Player(BORIS, "Борис", "chaos", "")))
    season.play(GM, c.Expel(ANNA))
    assert season.statuses == ["filed", "void"]


@pytest.mark.parametrize(
    ("verdict", "objection", "countersigned"),
    [("approve", None, False), ("approve", "не так", True), ("correct", None, True), ("reject", None, True)],
)
def test_a_gm_who_plays_only_approves_an_undisputed_report_alone(season, verdict, objection, countersigned):
    season.report(season.agree())
    season.answer(objection=objection)
    season.judge(verdict, PARTISAN)
    assert bool(season.state.motions) == countersigned
    assert (season.statuses[0] in ("confirmed", "disputed")) == countersigned


@pytest.mark.parametrize("trick", [None, "filed again", "own game", "opponent expelled"])
def test_silence_does_not_get_a_gm_round_the_countersignature(season, trick):
    host = VERA if trick == "own game" else ANNA
    season.report(season.agree(host), host)
    if trick == "filed again":
        season.answer(objection="не так")
        season.report()
    if trick == "opponent expelled":
        season.play(GM, c.Expel(GLEB))
    season.play(GM, c.Overdue("report", 1))
    season.judge(by=PARTISAN)
    assert season.statuses == ["silent" if trick else "approved"]


def test_only_another_gm_or_the_enemy_signs(season):
    season.disputed()
    season.judge(by=PARTISAN)
    assert season.refusal("marines", c.Sign(1, 20, "Марк", agree=True)) == "cannot-sign"
    assert season.refusal("chaos", c.Sign(1, VERA, "Вера", agree=True)) == "cannot-sign"
    assert season.refusal(GM, c.Sign(1, VERA, "Вера", agree=True)) == "overrule-later"
    season.play("chaos", c.Sign(1, 21, "Пётр", agree=False))
    assert season.refusal("chaos", c.Sign(1, 21, "Пётр", agree=False)) == "objected-already"
    season.play("chaos", c.Sign(1, 21, "Пётр", agree=True))
    assert season.statuses == ["approved"]


@pytest.mark.parametrize("change", [Season.report, Season.answer])
def test_a_motion_falls_when_the_players_change_its_report(season, change):
    season.disputed()
    season.judge("reject", PARTISAN)
    change(season)
    assert season.refusal("chaos", c.Sign(1, 21, "Пётр", agree=True)) == "motion-closed"


def test_a_rollback_undoes_a_correction_too(season):
    season.disputed()
    past = season.state
    season.judge("correct")
    season.play(GM, c.Resolve(1))
    restored = Position(SCENARIO, GAME.restore(SCENARIO, past, season.state))
    assert restored.live_pairings() == list(past.pairings)
