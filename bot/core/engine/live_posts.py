"""The posts that are kept current: what each should say, and which of them must be edited."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Generic

from bot.core.engine.game_types import Command, Event, Setup, State
from bot.core.engine.presenter import Presenter
from bot.core.engine.views import GameView
from bot.core.text.posts import POSTS, Post
from db.records import SlotRow


class LivePosts(Generic[Setup, State, Command, Event]):
    """The live posts of one view. `slots` has a digest of each, which is all that is stored of what it said."""

    def __init__(self, presenter: Presenter[Setup, State, Command, Event], view: GameView[Setup, State]) -> None:
        self.view = view
        self._presenter = presenter
        self._posts = {post.slot or "": post for post in presenter.live_posts(view)}
        self.slots = [SlotRow(name, _digest(post)) for name, post in self._posts.items()]

    def changes_since(self, old_slots: Sequence[SlotRow]) -> Iterator[Post]:
        """The last word or the deletion of each post that is no longer live, and then the new and changed ones."""
        for old in old_slots:
            if old.name not in self._posts:
                closed = self._presenter.closed_slot(self.view, old.name) or Post("", deletes=True)
                yield replace(closed, slot=old.name)
        unchanged = set(old_slots)
        for slot in self.slots:
            if slot not in unchanged:
                yield self._posts[slot.name]


@lru_cache(maxsize=256)
def _digest(post: Post) -> str:
    """Most live posts come out as they were, and comparing one is quicker than encoding it."""
    return POSTS.digest(post)
