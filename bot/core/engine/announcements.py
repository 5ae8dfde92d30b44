"""The posts that tell of a play and ask for the next one. Each is made for one audience, from that audience's view."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from bot.core.engine.act import Act
from bot.core.engine.deadline_policy import OpenPrompt
from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.snapshot import GameSnapshot
from bot.core.engine.views import GameView, PlayView
from bot.core.text import buttons
from bot.core.text.posts import Post, mentions
from db.records import JournalEntry
from rules.protocol import EVERYONE, AddressedEvent, Played, Seat, may_know


def public_events(events: Sequence[AddressedEvent[Event]]) -> list[Event]:
    """The events that everyone may know."""
    return [addressed.event for addressed in events if addressed.audience is EVERYONE]


def public_posts(
    game: GameSnapshot[Setup, State, Command, Event],
    act: Act,
    seat: Seat,
    command: Command,
    played: Played[State, Event],
) -> list[Post]:
    """What everyone is told of a play. A secret event for someone who gets no private reply waits behind Show."""
    view = game.view()
    posts = []
    if events := public_events(played.events):
        if played.audience is EVERYONE:
            play = PlayView(seat, act.name or None, command, events, act.text)
        else:
            play = PlayView(seat, act.name or None, None, events)
        posts += game.adapter.presenter.narrate(view, play)
    replied_to = _seats_with_private_reply(act, seat)
    untold = [addressed.audience for addressed in played.events if not may_know(addressed.audience, replied_to)]
    if any(view.users(*audience or ()) for audience in untold):
        show = buttons.Show(game.last_entry.number).button(game.catalogue("button-show"))
        posts.append(Post(game.catalogue("private-news"), buttons=(show,)))
    return posts


def private_posts(
    game: GameSnapshot[Setup, State, Command, Event],
    act: Act,
    seat: Seat,
    command: Command,
    played: Played[State, Event],
) -> list[Post]:
    """The secret events of a play, for its author's private reply."""
    seats = _seats_with_private_reply(act, seat)
    events = _secret_events(played.events, seats)
    if not events:
        return []
    return game.adapter.presenter.narrate(
        game.reply_view(seats), PlayView(seat, act.name or None, command, events, act.text)
    )


def prompt_posts(
    game: GameSnapshot[Setup, State, Command, Event], prompts: Sequence[OpenPrompt[Command]]
) -> list[Post]:
    """A post for each prompt with public options, and one Show button for all the prompts with secret ones."""
    with_options = [each for each in prompts if each.prompt.options]
    if not with_options:
        return []
    view = game.view()
    posts = [post for each in with_options if not each.prompt.secret for post in _prompt_post(game, view, each)]
    secret_seats = [each.prompt.seat for each in with_options if each.prompt.secret]
    if users := view.users(*secret_seats):
        show = buttons.Show(0).button(game.catalogue("button-show"))
        posts.append(Post(game.catalogue("private-prompt", who=mentions(users)), buttons=(show,), pings=users))
    return posts


def private_news(game: GameSnapshot, entry: JournalEntry | None, seats: Collection[Seat]) -> list[Post]:
    """What a Show button gives those seats: an entry's secret events, and their own secret prompts."""
    posts = []
    if entry and (events := _secret_events(game.adapter.storage.events_of(entry), seats)):
        play: PlayView = PlayView(entry.seat, entry.name or None, None, events)
        posts += game.adapter.presenter.narrate(game.view(seats, after=entry), play)
    for each in game.open_prompts():
        if each.prompt.secret and each.prompt.seat in seats:
            posts += _prompt_post(game, game.view(seats), each)
    return posts


def with_dice_keys(posts: Sequence[Post], lines: Sequence[str], thread: str | None) -> list[Post]:
    """The posts, and then the lines about dice keys: in that thread, or else at the end of the last post."""
    if not lines:
        return list(posts)
    if thread or not posts:
        return [*posts, Post("\n".join(lines), thread=thread)]
    *earlier, last = posts
    return [*earlier, replace(last, text="\n".join([last.text, *lines]).strip())]


def _seats_with_private_reply(act: Act, seat: Seat) -> list[Seat]:
    """Only a command or a press can be answered in private. A message, a deadline and the computer cannot."""
    return [seat] if act.user and act.message is None else []


def _secret_events(events: Sequence[AddressedEvent[Event]], seats: Collection[Seat]) -> list[Event]:
    secrets = [addressed for addressed in events if addressed.audience is not EVERYONE]
    return [addressed.event for addressed in secrets if may_know(addressed.audience, seats)]


def _prompt_post(
    game: GameSnapshot[Setup, State, Command, Event], view: GameView[Setup, State], asked: OpenPrompt[Command]
) -> list[Post]:
    prompt, deadline = asked
    wording = game.adapter.presenter.prompt_text(view, prompt)
    if wording is None:
        return []
    text, labels = wording
    options = tuple(buttons.Option(deadline.handle, key).button(labels[key]) for key in prompt.options)
    return [Post(text, buttons=options, pings=view.users(prompt.seat))]
