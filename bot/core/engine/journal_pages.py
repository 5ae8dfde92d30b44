"""Looking back through the journal: the pages of `/log` and `/dice`."""

from collections.abc import Collection, Iterable, Sequence

from bot.core.engine.dice import SECRET_ROUND, Roll
from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.journal import Rollbacks, audience_of, notice_of, rolls_of
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.views import PlayView
from bot.core.text import buttons
from bot.core.text.escaping import escape
from bot.core.text.posts import LONGEST_REASON, Post
from db.records import AnyEntry, EntryOutline, JournalEntry
from rules.dice import fingerprint
from rules.protocol import GM, Seat

PAGE = 10
"""How many entries one page of the log shows."""
_LONGEST_BRIEF_LINE = 160


def known_events(
    game: GameSnapshot[Setup, State, Command, Event], entry: AnyEntry, seats: Collection[Seat] = ()
) -> list[Event]:
    """The events of an entry that those seats may know."""
    events = game.adapter.storage.events_of(entry)
    return [addressed.event for addressed in events if game.may_know(addressed.audience, seats)]


def describe(
    game: GameSnapshot[Setup, State, Command, Event], entry: JournalEntry, seats: Collection[Seat], *, brief: bool
) -> str:
    """An entry as those seats may know it. A brief one has only the first line of a play, but all of a GM's reason."""
    catalogue = game.catalogue
    name = escape(entry.name) or catalogue("log-clock")
    heading = catalogue("log-entry", number=entry.number, at=f"<t:{int(entry.at.timestamp())}:f>", name=name)
    lines = [line for line in _what_happened(game, entry, seats).splitlines() if line]
    if brief and entry.kind == "play":
        lines = _shortened(lines)
    if entry.text and game.may_know(audience_of(entry), seats):
        written = escape(entry.text, LONGEST_REASON)
        if entry.seat == GM:
            lines.append(catalogue("reason", reason=written))
        elif not brief:
            lines.append(catalogue("log-text", reason=written))
    return "\n".join([heading, *lines])


def _what_happened(
    game: GameSnapshot[Setup, State, Command, Event], entry: JournalEntry, seats: Collection[Seat]
) -> str:
    if entry.kind != "play":
        return notice_of(entry).text
    events = known_events(game, entry, seats)
    if not events:
        return game.catalogue("log-secret")
    play: PlayView[Command, Event] = PlayView(entry.seat, entry.name or None, None, events)
    return game.adapter.presenter.log_text(game.view(seats, after=entry), play)


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) == 1 and len(lines[0]) <= _LONGEST_BRIEF_LINE:
        return lines
    # The cut could leave a bold mark without its pair.
    return [lines[0][:_LONGEST_BRIEF_LINE].replace("**", "") + " …"]


def log_page(game: GameSnapshot, entries: Iterable[JournalEntry], first: int, seats: Collection[Seat]) -> Post:
    """The entries from number `first` in brief, with a button for the ones before them."""
    lines = [describe(game, entry, seats, brief=True) for entry in entries]
    text = "\n".join([*lines, game.catalogue("log-hint")])
    earlier = first - 1
    if not earlier:
        return Post(text)
    return Post(text, buttons=(buttons.LogPage(earlier).button(game.catalogue("button-earlier")),))


def dice_page(game: GameSnapshot, entries: Sequence[EntryOutline], rollbacks: Rollbacks, round_number: int) -> Post:
    """A round's keys, each with its rolls and their labels. Secret draws are shown once the game has ended."""
    catalogue = game.catalogue
    rolls = _rolls_of_round(entries, round_number, with_secrets=game.round is None)
    lines = [catalogue("dice-title", round=round_number)]
    for key in game.dice_keys:
        own_rolls = [(number, roll) for number, roll in rolls if roll.key == fingerprint(key.key)]
        if key.round == round_number or (key.round == SECRET_ROUND and own_rolls):
            lines.append(catalogue("dice-sealed", round=key.round, hash=fingerprint(key.key)))
            if key.revealed:
                lines.append(catalogue("dice-revealed", round=key.round, key=key.key.hex()))
            else:
                lines.append(catalogue("dice-later"))
        for number, roll in own_rolls:
            faces = ", ".join(map(str, roll.faces))
            undone = rollbacks.have_undone(number)
            lines.append(catalogue("dice-roll", label=roll.label, faces=faces, entry=number, undone=undone))
    if not rolls:
        lines.append(catalogue("dice-none"))
    return Post("\n".join(lines))


def _rolls_of_round(
    entries: Sequence[EntryOutline], round_number: int, *, with_secrets: bool
) -> list[tuple[int, Roll]]:
    """Each roll comes with the number of its entry."""
    found = []
    for entry in entries:
        for roll in rolls_of(entry):
            if roll.label.startswith(f"{round_number}/") and (with_secrets or not roll.secret):
                found.append((entry.number, roll))
    return found
