"""What happens when a clock runs out."""

from datetime import datetime

from bot.core import clock
from bot.core.hearing import awaits_confirmation
from bot.core.posts import Post, mentions, moment
from bot.core.table import Act, Table
from db.records import Deadline


def expire(table: Table, until: datetime) -> None:
    """Play the default of each prompt whose time is up. An unconfirmed order earns one short grace first."""
    while overdue := [(prompt, deadline) for prompt, deadline in table.prompts() if deadline.ends <= until]:
        prompt, deadline = min(overdue, key=lambda pair: pair[1].ends)
        if deadline.grace is None and awaits_confirmation(table, prompt.seat):
            ends = clock.grace(prompt.clock, deadline.due)
            _move(table, deadline._replace(grace=ends))
            users = table.outlook().users(prompt.seat)
            table.post([Post(table.words("grace", who=mentions(users), until=moment(ends)), pings=users)])
        else:
            # The next phase counts from the deadline proper, or each grace would push it back by a day.
            table.play(Act(f"deadline:{prompt.id}", deadline.due), prompt.seat, prompt.default)


def postpone(table: Table) -> None:
    """Move the deadlines that fell while the bot was down, and say so."""
    overdue = [(prompt, deadline) for prompt, deadline in table.prompts() if deadline.ends <= table.now]
    for prompt, deadline in overdue:
        _move(table, deadline._replace(due=clock.postponed(prompt.clock, table.now), grace=None))
    if overdue:
        outlook, seats = table.outlook(), [prompt.seat for prompt, _ in overdue]
        until, users = min(outlook.due[seat] for seat in seats), outlook.users(*seats)
        table.post([Post(table.words("postponed", who=mentions(users), until=moment(until)), pings=users)])


def _move(table: Table, moved: Deadline) -> None:
    table.sheet.deadlines = [moved if other.prompt == moved.prompt else other for other in table.sheet.deadlines]
