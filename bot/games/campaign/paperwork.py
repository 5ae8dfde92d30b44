"""Players, pairings, reports and countersignatures in words, each with the buttons for whoever is next."""

from collections.abc import Iterable

from bot.core.posts import Button, Post, mentions, moment
from bot.core.table import LONGEST_REASON
from bot.core.text import plain
from bot.games.campaign.reports import Campaign, teller
from rules.campaign import events as e
from rules.campaign.game import motion_prompt, report_prompt
from rules.campaign.players import team
from rules.campaign.records import EnterGame, Motion, Pairing, TableGame, Walkover
from rules.protocol import GM

Paper = e.PlayerChanged | e.PairingChanged | e.MotionChanged


class Clerk:
    def __init__(self, outlook: Campaign) -> None:
        self.outlook, self.say = outlook, teller(outlook)
        self.position = self.say.position

    def post(self, event: Paper, author: str | None) -> Post:
        headline = self.headline(event, author)
        if isinstance(event, e.PlayerChanged):
            return Post(headline)
        if isinstance(event, e.MotionChanged):
            live = event.step in ("raised", "objected", "overdue")
            return self.motion(event.motion, headline) if live else Post(headline)
        return self.pairing(event.pairing, headline, ping=event.step not in ("teamed", "pictured"))

    def headline(self, event: Paper, author: str | None) -> str:
        if isinstance(event, e.PlayerChanged):
            player = event.player
            figures = {"name": player.name, "side": player.side, "town": player.town or None}
            return self.say(f"player.{event.step}", **figures, author=author)
        if isinstance(event, e.MotionChanged):
            return self.say(f"motion.{event.step}", name=event.name, what=self.decision(event.motion))
        return self.say(f"pairing.{event.step}", pairing=event.pairing.number, name=event.name or author)

    def names(self, users: Iterable[int]) -> str:
        """For a post that pings nobody, where a mention may show as a bare number."""
        known = {holder.user: holder.name for holder in self.outlook.holders}
        known |= {player.id: player.name for player in self.position.state.players.values()}
        return ", ".join(plain(known[user]) for user in users if user in known)

    def teams(self, pairing: Pairing) -> str:
        teams = (team(self.position, pairing, side) for side in self.position.scenario.sides)
        named = (", ".join(self.say("person", name=p.name, town=p.town or None) for p in players) for players in teams)
        return " — ".join(players or self.say("anybody") for players in named)

    def title(self, pairing: Pairing) -> str:
        name = self.position.scenario.formats[pairing.format].name
        battle, teams = self.position.merged_into(pairing.battle), self.teams(pairing)
        return self.say(
            "pairing-title", pairing=pairing.number, battle=battle, name=name, size=pairing.size, teams=teams
        )

    def result(self, game: TableGame) -> str:
        losses = "; ".join(self.say("side-lost", side=side, lost=lost) for side, lost in game.losses.items())
        return self.say("game-result", winner=game.winner, losses=losses)

    def awaited(self, pairing: Pairing) -> tuple[int, ...]:
        """Who must act next, or for a finished game who would like to know."""
        players = self.position.state.players
        if pairing.status in ("confirmed", "silent", "disputed"):
            author = [pairing.reporter] if pairing.status == "disputed" and pairing.reporter else []
            return tuple(dict.fromkeys([*self.outlook.users(GM), *author]))
        if pairing.status in ("open", "filed"):
            side = players[pairing.reporter or pairing.players[0]].side
            return tuple(player for player in pairing.players if players[player].side != side)
        return (pairing.reporter,) if pairing.status == "agreed" and pairing.reporter else pairing.players

    def pairing(self, pairing: Pairing, headline: str = "", *, ping: bool = False) -> Post:
        say, users = self.say, self.awaited(pairing)
        lines = [headline, self.title(pairing), self.result(pairing.game) if pairing.game else ""]
        if pairing.objection and pairing.status in ("disputed", "silent"):
            lines.append(say.words("objection", text=plain(pairing.objection, LONGEST_REASON)))
        who = mentions(users) if ping else self.names(users)
        due = None if self.outlook.paused else self.outlook.timers.get(report_prompt(pairing))
        missing = max(0, self.position.numbers.report_photos - len(pairing.photos))
        step: str = "anybody" if pairing.status == "open" and not users else pairing.status
        if step == "agreed" and (pairing.game or pairing.filings):
            step = "photos" if pairing.game else "again"
        lines.append(say(f"next.{step}", who=who, until=moment(due) if due else None, missing=missing))
        return Post("\n".join(filter(None, lines)), buttons=tuple(self._buttons(pairing)), pings=users if ping else ())

    def _buttons(self, pairing: Pairing) -> Iterable[Button]:
        say, number, filing = self.say, str(pairing.number), f"{pairing.number}/{pairing.filings}"
        status = pairing.status
        if status == "open":
            yield Button(say("button-accept"), "accept", number, "success")
        if status == "agreed":
            yield Button(say("button-report", again=pairing.game is not None), "report", number, "primary")
        if status == "agreed" and not pairing.game and self.position.scenario.formats[pairing.format].grand:
            yield Button(say("button-team"), "accept", number)
        if status in ("open", "agreed"):
            yield Button(say("button-withdraw"), "withdraw", number)
        if status == "filed":
            yield Button(say("button-agree"), "agree", filing, "success")
            yield Button(say("button-dispute"), "dispute", filing, "danger")
        if status in ("confirmed", "silent", "disputed"):
            yield Button(say("button-approve"), "approve", filing, "success")
            yield Button(say("button-correct"), "correct", filing)
            yield Button(say("button-reject"), "reject", filing, "danger")
        if status in ("filed", "disputed"):
            yield Button(say("button-report", again=True), "report", number)
        if pairing.photos:
            yield Button(say("button-photos", count=len(pairing.photos)), "photos", number)

    def decision(self, motion: Motion) -> str:
        decision, battle = motion.decision, self.position.merged_into(motion.battle)
        if isinstance(decision, Walkover):
            return self.say("decision.walkover", battle=battle, side=decision.winner)
        result = self.result(decision.game) if decision.game else ""
        if isinstance(decision, EnterGame):
            name = self.position.scenario.formats[decision.game.format].name
            return self.say("decision.enter-game", battle=battle, name=name, size=decision.game.size, result=result)
        if reported := not result and self.position.state.pairings[decision.pairing - 1].game:
            result = self.result(reported)
        return self.say(f"decision.{decision.verdict}", pairing=decision.pairing, result=result).strip()

    def signers(self, motion: Motion) -> tuple[int, ...]:
        armies = [army for army, known in self.position.scenario.armies.items() if known.side != motion.by.side]
        return tuple(user for user in self.outlook.users(GM, *armies) if user != motion.by.id)

    def motion(self, motion: Motion, headline: str = "") -> Post:
        say, number, due = self.say, str(motion.number), self.outlook.timers.get(motion_prompt(motion))
        users = (motion.by.id,) if motion.overdue or motion.objected else self.signers(motion)
        who = mentions(users) if headline else self.names(users)
        headline = headline or say("motion.raised", name=motion.by.name, what=self.decision(motion))
        call = say("motion-next", who=who or None, until=moment(due) if due else None, objected=motion.objected)
        buttons = (
            Button(say("button-sign", overdue=motion.overdue), "sign", number, "success"),
            Button(say("button-object"), "object", number, "danger"),
        )
        return Post(f"{headline}\n{call}", buttons=buttons, pings=users)

    def call_to_arms(self, numbers: Iterable[int]) -> list[Post]:
        """Both sides' players hear of a new battle once."""
        users = tuple(player.id for player in self.position.state.players.values() if not player.expelled)
        battles = [battle.number for battle in self.position.state.battles if battle.number in numbers]
        if not (users and battles):
            return []
        rows = [mentions(users[start : start + 20]) for start in range(0, len(users), 20)]
        return [Post("\n".join([self.say("call-to-arms", battles=battles, count=len(battles)), *rows]), pings=users)]

    def record(self, user: int) -> Post:
        """A player's games, and what each of them changed."""
        say, player = self.say, self.position.state.players[user]
        played = [
            (p, p.game) for p in self.position.state.pairings if user in p.players and p.status == "approved" and p.game
        ]
        outcomes = [
            "draw" if game.winner is None else "win" if game.winner == player.side else "loss" for _, game in played
        ]
        worth = [self.position.scenario.formats[game.format].points for _, game in played]
        earned = sum(points for points, outcome in zip(worth, outcomes, strict=True) if outcome == "win")
        counts = {outcome: outcomes.count(outcome) for outcome in ("win", "draw", "loss")}
        lines = [say("record", name=player.name, town=player.town or None, side=player.side, earned=earned, **counts)]
        for (pairing, _), outcome, points in zip(played, outcomes, worth, strict=True):
            lines += [self.title(pairing), say("record-game", outcome=outcome, worth=points)]
            if pairing.worst_for is not None:
                lines[-1] += " " + say("record-battle", winner=pairing.battle_winner, worst=pairing.worst_for or None)
        return Post("\n".join(lines))
