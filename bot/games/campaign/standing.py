"""The posts that stay current: the checklist, the pinned map, and a card for each battle. And the GM's list."""

from bot.core.posts import Button, Post, moment
from bot.core.text import plain
from bot.games.campaign import reports
from bot.games.campaign.paperwork import Clerk
from bot.games.campaign.reports import Campaign
from bot.games.campaign.scenes import map_scene, picture
from rules.campaign import battles
from rules.campaign.game import signup_prompt
from rules.campaign.records import Pairing
from rules.campaign.state import Battle
from rules.protocol import GM

_LISTED_GAMES = 6
_LISTED_TASKS = 10


def posts(outlook: Campaign) -> list[Post]:
    if outlook.view.phase == "lobby":
        return [reports.checklist(outlook)]
    cards = [battle_card(outlook, battle) for battle in outlook.view.battles if outlook.view.phase != "over"]
    return [reports.checklist(outlook), _pinned(outlook), *cards]


def _pinned(outlook: Campaign) -> Post:
    say = reports.teller(outlook)
    scene = map_scene(outlook.words, say.position)
    lines = [say("pinned", name=outlook.title, stage=scene.title, phase=scene.subtitle), reports.score_line(say)]
    return Post("\n".join([*lines, *reports.awaited_lines(outlook)]), picture(scene), slot="map", pinned=True)


def battle_card(outlook: Campaign, battle: Battle) -> Post:
    clerk = Clerk(outlook)
    say, position, state = clerk.say, clerk.position, outlook.view
    allowed = battles.allowed_formats(position, battle).values()
    lines = [
        reports.battle_card(say, battle),
        say("card-formats", formats=[f"{plain(f.name)} ({f.points})" for f in allowed]),
    ]
    signup, close = outlook.timers.get(signup_prompt(state)), outlook.due.get(GM)
    if outlook.paused or close is None:
        lines.append(say("status-paused" if outlook.paused else "card-before-phase"))
    else:
        lines.append(
            say("card-deadlines", signup=None if state.signup_closed else moment(signup or close), until=moment(close))
        )
    for game in battle.games[-_LISTED_GAMES:]:
        lines.append(
            say("card-game", name=position.scenario.formats[game.format].name, size=game.size, winner=game.winner)
        )
    live = position.live_pairings(battle)
    lines += [_pairing_line(clerk, pairing) for pairing in live[-_LISTED_GAMES:]]
    if unlisted := sum(max(0, len(listed) - _LISTED_GAMES) for listed in (battle.games, live)):
        lines.append(say("card-more", count=unlisted))
    number = str(battle.number)
    buttons = (
        Button(say("button-challenge"), "challenge", number, "primary"),
        Button(say("button-games"), "games", number),
    )
    return Post("\n".join(lines), buttons=buttons, slot=f"battle:{number}")


def _pairing_line(clerk: Clerk, pairing: Pairing) -> str:
    name = clerk.position.scenario.formats[pairing.format].name
    status = "photos" if pairing.status == "agreed" and pairing.game else pairing.status
    return clerk.say("card-pairing", pairing=pairing.number, name=name, teams=clerk.teams(pairing), status=status)


def todo(outlook: Campaign) -> list[Post]:
    """All that is waiting and on whom, then each thing that a GM can decide now, with its buttons."""
    clerk = Clerk(outlook)
    say, position = clerk.say, clerk.position
    lines = [say("todo-title"), *reports.awaited_lines(outlook)]
    if outlook.view.phase == "lobby":
        missing = [say.army(army) for army in reports.unstaffed(outlook)]
        lines.append(say("refusal-unstaffed", armies=missing) if missing else say("checklist-next", step="start"))
    for battle in outlook.view.battles:
        lines.append(reports.battle_card(say, battle))
        enough = len(battle.games) >= battles.games_needed(position, battle)
        fate = "held" if position.reported(battle) else "ready" if enough else "unplayed"
        lines.append(say("todo-battle", fate=fate, since=battle.since))
        lines += [_pairing_line(clerk, pairing) for pairing in position.live_pairings(battle)]
    reported = [p for p in position.live_pairings() if p.status in ("confirmed", "silent", "disputed")]
    tasks = [*map(clerk.motion, position.live_motions()), *map(clerk.pairing, reported)]
    lines.append(say("todo-count", count=len(tasks)))
    return [Post("\n".join(lines)), *tasks[:_LISTED_TASKS]]
