"""The match's card, with the score, the wounds, the markers and the open question; and the answer to `/map`."""

from collections.abc import Iterator
from dataclasses import replace

from bot.core.text.escaping import escape
from bot.core.text.posts import LONGEST_TEXT, Post
from bot.games.killteam.messages.formatter import KillTeamFormatter, dot
from bot.games.killteam.messages.narration import event_line
from bot.games.killteam.messages.prompts import prompt
from bot.games.killteam.pictures.build_scene import board_picture
from rules.killteam import markers, tac_ops, victory_points
from rules.killteam.message_arguments import MissionKey, SeatKey, UserName
from rules.killteam.setup import SEATS, seat_of
from rules.protocol import Seat

_SHORT_NAME = 24


def heading(say: KillTeamFormatter) -> str:
    """The turning point and the phase."""
    return say("kt-phase", phase=say.state.phase, number=say.state.turning_point)


def board(say: KillTeamFormatter) -> Post:
    """The open question with a picture of the board. While there is no map, it is the card instead."""
    if not (say.state.markers and say.match.has_map):
        return card(say, whole=True)
    question = prompt(say)
    text = f"**{heading(say)}**\n{question.text}".strip()
    return replace(question, text=text, picture=board_picture(say.catalogue, say.match))


def card(say: KillTeamFormatter, *, whole: bool = False) -> Post:
    """The match's card. Unless it is wanted `whole`, it is shortened to fit in one message."""
    question = Post(say("refusal-archived")) if say.view.archived else prompt(say)
    ending = question.text
    if outcome := say.state.outcome:
        score = victory_points.score_text(say.match)
        ending = say("kt-event.finished", seat=SeatKey(outcome.winner or "none"), why=outcome.why, score=score)
    for text in _ever_shorter_texts(say, ending):
        if whole or len(text) <= LONGEST_TEXT:
            break
    return replace(question, text=text)


def _ever_shorter_texts(say: KillTeamFormatter, ending: str) -> Iterator[str]:
    """The card's whole text, then without its oldest events one by one, and then the same without the details.

    At last it is only the title, the score and as much of the ending as fits.
    """
    recent = []
    if say.state.phase != "lobby" and not say.state.outcome:
        recent = [f"> {event_line(say, event)}" for event in say.state.recent]
    for details in (True, False):
        body = _title_lines(say)
        for seat in SEATS:
            body += _side_lines(say, seat, details=details)
        body += _marker_lines(say)
        for dropped in range(len(recent) + 1):
            yield "\n".join([*body, *recent[dropped:], "", ending])
    scores = [_side_lines(say, seat, details=False)[0] for seat in SEATS]
    bare = "\n".join([*_title_lines(say), *scores, "", ending])
    yield bare
    yield bare[: LONGEST_TEXT - 1] + "…"


def _title_lines(say: KillTeamFormatter) -> list[str]:
    match = say.match
    lines = [f"**Kill Team · {heading(say)}**"]
    if say.state.markers:
        place = UserName(match.layout.name if match.has_map else say(f"kt-killzone.{match.layout.killzone}"))
        lines.append(say("kt-briefing", mission=MissionKey(match.mission), name=place, errata=match.errata))
    return lines


def _side_lines(say: KillTeamFormatter, seat: Seat, *, details: bool) -> list[str]:
    match = say.match
    if not say.state.operatives:
        return [f"**{say.player(seat)}**"]
    score = say(
        "kt-side",
        seat=SeatKey(seat),
        name=UserName(match.roster(seat).name),
        role="attacker" if seat == say.state.attacker else "defender",
        points=victory_points.total(match, seat),
        cp=match.side(seat).cp,
    )
    team = [_operative(say, name) for name in say.state.operatives if seat_of(name) == seat]
    lines = [score, " · ".join(team)]
    if details and (small_print := _details(say, seat)):
        lines.append("-# " + " · ".join(small_print))
    return lines


def _details(say: KillTeamFormatter, seat: Seat) -> list[str]:
    """Where a side's points come from, and its ploys in force."""
    side = say.match.side(seat)
    details = []
    if say.state.turning_point:
        so_far = side.primary[: say.state.turning_point]
        details.append(say("kt-primary", points="+".join(map(str, so_far))))
    for held in side.ops:
        if held.revealed:
            details.append(f"{escape(held.card.name, _SHORT_NAME)} {held.points}/{tac_ops.MOST_POINTS}")
    if side.unseen:
        details.append(f"🔒×{side.unseen}")
    for index in side.in_force:
        details.append(f"⚡{escape(say.match.roster(seat).ploys[index].name, _SHORT_NAME)}")
    if side.painted:
        details.append(say("kt-painted-note"))
    return details


def _operative(say: KillTeamFormatter, name: str) -> str:
    """An operative's wounds and condition. It is bold while it has yet to act."""
    operative = say.match[name]
    if not operative.wounds:
        return f"~~{name}~~"
    tracked = say.state.terms.tracking
    text = f"{name}\u00a0♥{operative.wounds}"
    if say.match.stats(name).injured:
        text += "🩸"
    if operative.inferno:
        text += "🔥"
    if operative.guard:
        text += "🛡️"
    if tracked and operative.order == "engage":
        text += "❗"
    return f"**{text}**" if tracked and operative.ready else text


def _marker_lines(say: KillTeamFormatter) -> list[str]:
    """Who holds each objective or how often it was looted, and then the key to the card's signs."""
    objectives = []
    for name in markers.objectives(say.match):
        marker = say.state.markers[name]
        condition = f"×{len(marker.looted)}" if say.match.mission == "loot" else dot(marker.holder)
        objectives.append(f"{name}\u00a0{condition}")
    if not (objectives and say.state.turning_point):
        return []
    return [" · ".join(objectives), say("kt-card-key", tracked=say.state.terms.tracking)]
