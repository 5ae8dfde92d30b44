"""The GM's checklist for a new campaign: its channels, its staffs, and the button that starts it."""

from functools import lru_cache
from typing import NamedTuple

from bot.core.engine.views import GameView
from bot.core.identity import ByIdentity
from bot.core.text.escaping import escape
from bot.core.text.i18n import Catalogue
from bot.core.text.posts import Button, Post
from bot.games.campaign import buttons
from bot.games.campaign.messages.formatter import CampaignView, formatter_for
from bot.games.campaign.messages.status import staff_line
from db.records import GuildResource, SeatHolder
from rules.campaign.message_arguments import SideId
from rules.campaign.scenario import Scenario
from rules.campaign.state import Phase, State
from rules.protocol import GM, UserText


class _Shown(NamedTuple):
    """All that the checklist may depend on. An order changes none of it, so it is not worded anew after each."""

    title: str
    catalogue: Catalogue
    scenario: ByIdentity[Scenario]
    phase: Phase
    holders: tuple[SeatHolder, ...]
    resources: tuple[GuildResource, ...]
    archived: bool

    def view(self) -> CampaignView:
        """A view that has nothing else."""
        state = State(tokens={}, holdings=(), banners={}, depots={}, cultists={}, phase=self.phase)
        return GameView(
            game_id=0,
            title=self.title,
            catalogue=self.catalogue,
            setup=self.scenario.value,
            state=state,
            holders=self.holders,
            resources=self.resources,
            due={},
            archived=self.archived,
        )


def checklist(view: CampaignView) -> Post:
    """One message that stays current. It loses its buttons when the campaign starts."""
    scenario, holders, resources = ByIdentity(view.setup), tuple(view.holders), tuple(view.resources)
    return _checklist(_Shown(view.title, view.catalogue, scenario, view.state.phase, holders, resources, view.archived))


@lru_cache(maxsize=32)
def _checklist(shown: _Shown) -> Post:
    view = shown.view()
    say = formatter_for(view)
    missing = unstaffed(view)
    gms = ", ".join(escape(holder.name) for holder in view.holders if holder.seat == GM)
    lines = [
        say("checklist-title", name=UserText(view.title), scenario=UserText(view.setup.name), gms=gms),
        say("checklist-orders", channel=f"<#{view.resource_id('orders')}>"),
    ]
    for side in view.setup.sides:
        channel = view.resource_id("planning", side)
        lines.append(say("checklist-planning", side=SideId(side), channel=f"<#{channel}>" if channel else None))
    for army in view.setup.armies:
        mark = "⬜" if army in missing else "✅"
        lines.append(f"{mark} {staff_line(view, army)}")
    if view.state.phase == "lobby":
        lines.append(say("checklist-regroup", on=view.setup.switches.regroup))
    lines.append(say("checklist-next", step=_next_step(view)))
    offered = _buttons(view) if view.state.phase == "lobby" and not view.archived else ()
    return Post("\n".join(lines), buttons=offered, slot="checklist")


def unstaffed(view: CampaignView) -> list[str]:
    """The armies that keep the campaign from starting. A deputy alone is not a staff."""
    commanded = {holder.seat for holder in view.holders if holder.rank in ("commander", "computer")}
    return [army for army in view.setup.armies if army not in commanded]


def _next_step(view: CampaignView) -> str:
    if unstaffed(view):
        return "staff"
    return "start" if view.state.phase == "lobby" else "done"


def _buttons(view: CampaignView) -> tuple[Button, ...]:
    catalogue = view.catalogue
    armies = view.setup.armies.items()
    staffs = [buttons.StaffMenu(key).button(catalogue("button-staff", army=army.name)) for key, army in armies]
    start = buttons.Start().button(catalogue("button-start"), "secondary" if unstaffed(view) else "success")
    is_on = view.setup.switches.regroup
    regroup = buttons.SetRegroup("off" if is_on else "on").button(catalogue("button-regroup", on=is_on))
    return (*staffs, regroup, start)
