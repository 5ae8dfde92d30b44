"""The pinned post, which is the campaign's home: the map, who is awaited, the battles, and a player's buttons."""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from bot.core.text.escaping import escape
from bot.core.text.i18n import Catalogue
from bot.core.text.posts import Button, Post
from bot.games.campaign import buttons
from bot.games.campaign.messages import slots, status
from bot.games.campaign.messages.awaited import awaited_lines
from bot.games.campaign.messages.battle_card import battle_link
from bot.games.campaign.messages.formatter import CampaignFormatter, CampaignView, formatter_for
from bot.games.campaign.messages.war_room_link import with_war_room
from bot.games.campaign.participants import everyone
from bot.games.campaign.pictures.build_scene import overview_scene, picture
from rules.campaign import battles
from rules.campaign.message_arguments import Score
from rules.protocol import UserText

_MOST_BATTLES = 8
"""More would not fit in one post with their links."""


def pinned_post(view: CampaignView) -> Post:
    """The campaign as it stands. Before the start it has no map, and only gathers the players."""
    say = formatter_for(view)
    is_running = view.state.phase != "over" and not view.archived
    by_side = Counter(player.side for player in everyone(view))
    players = say("home-players", counts=Score({side: by_side[side] for side in view.setup.sides}), open=is_running)
    if view.state.phase == "lobby":
        lines = [say("pinned-lobby", name=UserText(view.title)), players]
        whole_map = None
    else:
        scene = overview_scene(view.catalogue, say.position)
        heading = say("pinned", name=UserText(view.title), stage=scene.title, phase=escape(scene.subtitle))
        if view.archived:
            heading = say("pinned-archived", name=UserText(view.title), stage=scene.title)
        lines = [heading, status.score_line(say), *awaited_lines(view)]
        if is_running:
            lines += _battle_lines(say)
        lines.append(players)
        whole_map = picture(scene)
    offered = _buttons(view.catalogue, has_started=view.state.phase != "lobby", is_running=is_running)
    post = Post("\n".join(lines), whole_map, offered, slot=slots.HOME, pinned=True, thread_title=say("dice-thread"))
    return with_war_room(view, post)


def _battle_lines(say: CampaignFormatter) -> Iterator[str]:
    open_battles = say.position.state.battles
    for battle in open_battles[:_MOST_BATTLES]:
        needed = battles.games_needed(say.position, battle)
        yield say("home-battle", battle=battle_link(say, battle), games=len(battle.games), needed=needed)
    if len(open_battles) > _MOST_BATTLES:
        yield say("home-more-battles", count=len(open_battles) - _MOST_BATTLES)


@cache
def _buttons(catalogue: Catalogue, *, has_started: bool, is_running: bool) -> tuple[Button, ...]:
    offered = []
    if is_running:
        offered.append(buttons.BeginJoin().button(catalogue("button-join"), "success"))
    if is_running and has_started:
        offered.append(buttons.ListGames().button(catalogue("button-my-games"), "primary"))
        offered.append(buttons.ChooseReport().button(catalogue("button-file-report"), "primary"))
    if has_started:
        offered.append(buttons.ShowStandings().button(catalogue("button-standings")))
    offered.append(buttons.ShowMap().button(catalogue("button-home-map")))
    if is_running:
        offered.append(buttons.ShowProfile().button(catalogue("button-profile")))
    offered.append(buttons.ShowHelp().button(catalogue("button-help")))
    return tuple(offered)
