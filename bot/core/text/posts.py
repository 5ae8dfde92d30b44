"""What the bot says, before it meets Discord. Posts wait in the outbox, so they are stored data."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any, Generic, Literal, TypeVar

from bot.core.stored_formats import FIRST_FORMAT, Codec
from bot.core.text.escaping import split

Scene = TypeVar("Scene")

LONGEST_TEXT = 1850
"""Discord's 2,000, less room for a reference and a warning."""
LONGEST_REASON = 300
"""The most characters in the reason that a GM gives for an act."""
QUESTION_SLOT = "question:"
"""The slot of a question's post is this and the question's id."""
MOST_OPTIONS = 25
"""The most options that Discord allows in one menu, and the most buttons under one message."""


@dataclass(frozen=True)
class Picture:
    """A picture that has yet to be drawn. Its scene is JSON that holds all that it shows, words included."""

    painter: str
    """The id of its `PictureKind`."""
    scene: str
    name: str
    description: str
    format: int
    """The format that the scene was written in."""


@dataclass(frozen=True)
class PictureKind(Generic[Scene]):
    """A kind of picture that a game posts, such as its map."""

    id: str
    """It is stored with each waiting picture, so it must never change."""
    scenes: Codec[Scene]
    painter: str
    """The `module:function` that draws it, given the game's stored setup and the stored scene.

    It is named and not imported, because matplotlib is loaded only in the drawing process.
    """
    is_slow: bool = False
    """It takes many seconds, and so is drawn in a process of its own, where it holds up no other picture."""

    def picture(self, scene: Scene, name: str, description: str) -> Picture:
        """A picture of that scene, to be drawn when its post is delivered."""
        return Picture(self.id, self.scenes.dump(scene), name, description, self.scenes.format)


def painters(*kinds: PictureKind[Any]) -> dict[str, PictureKind[Any]]:
    """Those kinds of picture by id, as a game's adapter lists them."""
    return {kind.id: kind for kind in kinds}


ButtonStyle = Literal["primary", "secondary", "success", "danger"]


@dataclass(frozen=True)
class Button:
    """A button. Make one with `Payload.button`, which writes its action and its argument."""

    label: str
    action: str
    argument: str = ""
    style: ButtonStyle = "secondary"


@dataclass(frozen=True)
class Menu:
    """A drop-down menu. Make one with `Payload.menu`."""

    label: str
    action: str
    argument: str = ""
    options: tuple[tuple[str, str], ...] = ()
    """Values and their labels. With none, the menu offers the server's members."""
    picks: int = 1
    """The most that can be chosen at once."""


@dataclass(frozen=True)
class Field:
    """One input of a form."""

    key: str
    label: str
    hint: str = ""
    kind: Literal["line", "text", "photos"] = "line"
    longest: int | None = None
    """The most characters that it takes. By default a line has room for a number, and a text for a reason."""
    value: str = ""
    required: bool = True


@dataclass(frozen=True)
class Form:
    """A pop-up of up to five fields. Make one with `Payload.form`."""

    title: str
    action: str
    argument: str
    fields: tuple[Field, ...]


@dataclass(frozen=True)
class Post:
    """A message for a channel, or a private reply. A long one is split when it is sent."""

    text: str
    picture: Picture | None = None
    buttons: tuple[Button, ...] = ()
    menus: tuple[Menu, ...] = ()
    pings: tuple[int, ...] = ()
    """The users whose mentions in the text may notify them. No other mention does."""
    photos: tuple[str, ...] = ()
    """Stored photos to attach, by digest."""
    reply_to: int | None = None
    slot: str | None = None
    """A later post with the same slot replaces this one."""
    pinned: bool = False
    edit_only: bool = False
    """If its slot has no message, it is not posted."""
    deletes: bool = False
    """Its slot's message is deleted, and nothing is posted."""
    thread_title: str = ""
    """A live post with a title gets a thread when it is first posted, if the bot may open one."""
    thread: str | None = None
    """The slot of the live post in whose thread it belongs. Where that has no thread, it goes into the channel."""
    only_in_thread: bool = False
    """Where there is no such thread, it is not posted, because the channel has the same news."""
    reply_to_slot: str | None = None
    """It replies to that live post, wherever that is."""

    def parts(self) -> list["Post"]:
        """The post as messages that fit. The first is the reply, and the last has the picture and the buttons."""
        *earlier, last = split(self.text, LONGEST_TEXT)
        if last == self.text:
            return [self]
        if self.slot and earlier and not self.slot.startswith(QUESTION_SLOT):
            # A live post is one message, so its text is cut short. A question must be read whole.
            return [replace(self, text=earlier[0] + "\n…")]
        parts = [Post(text, pings=self.pings, thread=self.thread, reply_to_slot=self.reply_to_slot) for text in earlier]
        parts.append(replace(self, text=last, reply_to=None))
        parts[0] = replace(parts[0], reply_to=self.reply_to)
        return parts


@dataclass(frozen=True)
class FileReply:
    """A private reply with files to download, by name. It is never stored."""

    text: str
    files: Mapping[str, bytes]


_FORMAT_1_PAINTERS = {
    "bot.games.campaign.pictures.worker:paint": "campaign/map",
    "bot.games.campaign.pictures.worker:replay": "campaign/replay",
    "bot.games.campaign.pictures.worker:chart": "campaign/chart",
    "bot.games.tactics.pictures.draw:paint": "tactics/board",
    "bot.games.killteam.pictures.board:paint": "killteam/board",
    "bot.games.killteam.pictures.chart:paint": "killteam/odds",
}


def _name_painter_by_id(post: dict[str, Any]) -> dict[str, Any]:
    """Format 1 named a picture's painter by its Python path, and gave its scene no format number."""
    if picture := post["picture"]:
        picture["painter"] = _FORMAT_1_PAINTERS[picture["painter"]]
        picture["format"] = FIRST_FORMAT
    return post


POSTS = Codec(Post, upgrades=[_name_painter_by_id])


def timestamp(when: datetime) -> str:
    """A time that each reader sees in their own zone, with how far off it is."""
    return f"<t:{int(when.timestamp())}:f> (<t:{int(when.timestamp())}:R>)"


def mentions(users: tuple[int, ...]) -> str:
    """The users as Discord mentions. They ping only if they are also among the post's `pings`."""
    return " ".join(f"<@{user}>" for user in users)


SLOT_LINK = re.compile(r"\[(?P<label>[^][]+)\]\(slot:(?P<slot>[\w:.]+)\)")


def slot_link(label: str, slot: str) -> str:
    """A link to a live post. Its address is filled in on delivery, when that post's message is known."""
    return f"[{label}](slot:{slot})"
