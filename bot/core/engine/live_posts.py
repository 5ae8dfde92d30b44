"""The posts that are kept current: what each should say, and which of them must be edited."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.presenter import Presenter
from bot.core.engine.views import GameView
from bot.core.text.posts import POSTS, Post
from db.records import SlotRow


def changes(
    presenter: Presenter[Setup, State, Command, Event], view: GameView[Setup, State], old_slots: Sequence[SlotRow]
) -> tuple[list[Post], list[SlotRow]]:
    """The posts that bring the live ones up to date, and the slots with a digest of what each will then say."""
    current = {post.slot or "": post for post in presenter.live_posts(view)}
    slots = [SlotRow(name, _digest(post)) for name, post in current.items()]
    posts = []
    for old in old_slots:
        if old.name not in current:
            closed = presenter.closed_slot(view, old.name) or Post("", deletes=True)
            posts.append(replace(closed, slot=old.name))
    unchanged = set(old_slots)
    posts += [current[slot.name] for slot in slots if slot not in unchanged]
    return posts, slots


@lru_cache(maxsize=256)
def _digest(post: Post) -> str:
    """Most live posts come out as they were, and comparing one is quicker than encoding it."""
    return POSTS.digest(post)
