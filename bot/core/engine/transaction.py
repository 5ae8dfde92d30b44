"""A game while the referee holds it. Its changes are saved together when the transaction ends, or not at all."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from typing import cast

from bot.core.engine import announcements, deadline_policy, live_posts
from bot.core.engine.act import Act
from bot.core.engine.adapter import GameAdapter
from bot.core.engine.deadline_policy import OpenPrompt
from bot.core.engine.dice import ROLLS, KeyedDice, Roll
from bot.core.engine.game_location import new_web_key
from bot.core.engine.game_types import Command, Event, OwnCommand, OwnEvent, OwnSetup, OwnState, Setup, State
from bot.core.engine.journal import NOTICES, Notice
from bot.core.engine.snapshot import GameSnapshot
from bot.core.stored_formats import load_strings
from bot.core.text.escaping import escape
from bot.core.text.i18n import Catalogue
from bot.core.text.posts import LONGEST_REASON, POSTS, QUESTION_SLOT, Post, mentions
from db.records import (
    Deadline,
    EntryKind,
    GameRecord,
    GuildResource,
    JournalEntry,
    KeptRoll,
    OutboxRow,
    Question,
    SeatHolder,
)
from rules.dice import NoDice
from rules.protocol import EVERYONE, GM, Played, Prompt, Refusal, Seat, UserText

MOST_GMS = 20


class GameTransaction(GameSnapshot[Setup, State, Command, Event]):
    """A snapshot that can be changed. Once the referee has closed it, it can only be read, to make an answer from."""

    has_changes = False
    gave_up_photos = False
    """Whether one of its plays has left a photo without a use."""
    _closed = False
    _after_live_posts: tuple[Post, ...] = ()
    """The posts that need a live post to be there first, for its thread or to reply to it."""

    @property
    def catalogue(self) -> Catalogue:
        """The catalogue for what is posted, in the game's own language."""
        return self.adapter.catalogue(self.language)

    @property
    def new_entries(self) -> tuple[JournalEntry, ...]:
        """The journal entries that this transaction has made."""
        return tuple(self._record.new_entries)

    @property
    def unseen_replies(self) -> frozenset[Seat]:
        """The seats that, when the act's message was written, could not yet see a refusal or a question for them."""
        return self._record.unseen_replies

    @property
    def _changes(self) -> GameRecord:
        """The record, for writing. Every change goes through here, so none is made that would not be saved."""
        if self._closed:
            raise RuntimeError(f"the transaction on game {self.id} has ended, so this change would be lost")
        self.has_changes = True
        return self._record

    def of_kind(
        self, adapter: GameAdapter[OwnSetup, OwnState, OwnCommand, OwnEvent] | None
    ) -> "GameTransaction[OwnSetup, OwnState, OwnCommand, OwnEvent]":
        """Return this game with that adapter's types, or refuse if it is another kind of game. None allows any."""
        return cast("GameTransaction[OwnSetup, OwnState, OwnCommand, OwnEvent]", super().of_kind(adapter))

    def close(self) -> GameRecord:
        """End the transaction, and return the record for the referee to save."""
        if self._record.new_entries or self._record.changed("deadlines"):
            self.update_live_posts()
        for post in self._after_live_posts:
            self._queue(post, self.orders_channel, self.now)
        self._closed = True
        return self._record

    # The journal.

    def play(self, act: Act, seat: Seat, command: Command) -> list[Post]:
        """Play a command, journal it, and post what everyone may know. Return what only its author may."""
        changes = self._changes
        round_before = self.round or 0
        dice = KeyedDice(changes.keys, changes.kept_rolls)
        played = self.adapter.rules.play(self.setup, self._state, seat, command, dice)
        self.gave_up_photos |= self.adapter.hooks.gave_up_photos(self._state, played.state)
        self._state = played.state
        key_lines = dice.turn_to(self.round, self.catalogue)
        changes.keys = dice.keys
        stored_command = self.adapter.storage.commands.dump((command,))
        self._add_entry("play", act, seat, round_before, stored_command, played, dice.rolls)
        opened = self._update_deadlines(act)

        public_events = announcements.public_events(played.events)
        changes.new_jobs += self.adapter.hooks.jobs_for_other_games(self.setup, self._public_state(), public_events)
        posts = announcements.public_posts(self, act, seat, command, played)
        posts += announcements.prompt_posts(self, opened)
        posts = announcements.with_dice_keys(posts, key_lines, self.adapter.presenter.dice_thread)
        if posts and not posts[0].thread:  # A message cannot be replied to from another thread or channel.
            posts[0] = replace(posts[0], reply_to=act.message)
        self.post(posts)
        return announcements.private_posts(self, act, seat, command, played)

    def notice(
        self,
        act: Act,
        text: str,
        *,
        kind: EntryKind = "notice",
        target: int = 0,
        quiet: bool = False,
        pings: tuple[int, ...] = (),
    ) -> None:
        """Journal an act that is not a play, such as a pause. Unless `quiet`, announce it with the act's reason."""
        self._add_entry(kind, act, GM, self.round or 0, NOTICES.dump(Notice(text, target)))
        opened = self._update_deadlines(act)
        if not quiet:
            lines = [f"{text} {mentions(pings)}".strip()]
            if act.text:
                lines.append(self.catalogue("reason", reason=escape(act.text, LONGEST_REASON)))
            self.post([Post("\n".join(lines), pings=pings)])
        self.post(announcements.prompt_posts(self, opened))

    def apply_without_entry(self, command: Command) -> None:
        """Play a GM's command that rolls nothing and has no events. The caller then journals a notice."""
        self._state = self.adapter.rules.play(self.setup, self._state, GM, command, NoDice()).state

    def restore(self, act: Act, entry: JournalEntry, text: str, kept_rolls: Sequence[KeptRoll] = ()) -> None:
        """Go back to an entry's position. Every clock restarts, and so every older button expires."""
        changes = self._changes
        self._state = self.adapter.rules.restore(self.setup, self.adapter.storage.state_of(entry), self._state)
        changes.deadlines = []
        self._expire_questions(self.questions)
        changes.kept_rolls = list(kept_rolls)
        dice = KeyedDice(changes.keys)
        key_lines = dice.turn_to(self.round, self.catalogue)
        changes.keys = dice.keys
        self.notice(act, text, kind="rollback", target=entry.number)
        self.post(announcements.with_dice_keys([], key_lines, self.adapter.presenter.dice_thread))

    def reveal_dice_keys(self, fingerprints: Collection[str]) -> list[str]:
        """Reveal those round keys early, and go on with a new one. Return the lines that announce it."""
        dice = KeyedDice(self._record.keys)
        lines = dice.reveal(fingerprints, self.catalogue)
        if lines:
            lines += dice.turn_to(self.round, self.catalogue)
            self._changes.keys = dice.keys
        return lines

    # The game's settings and people. The caller journals each change with a notice or a play.

    def change_setup(self, setup: Setup) -> None:
        """Go on with another setup, from the next entry."""
        row = self.adapter.storage.setup_row(self.adapter.name, setup)
        self._changes.new_setups.append(row)
        self._changes.game = self._record.game._replace(setup=row.digest)
        self._setup = setup

    def set_holders(self, seat: Seat, holders: Sequence[SeatHolder]) -> None:
        """Give a seat to these holders and nobody else."""
        self.require_may_hold(seat, holders)
        users = [holder.user for holder in holders]
        changes = self._changes
        someone_leaves = any(old.seat == seat and old.user not in users for old in changes.holders)
        if someone_leaves:
            # A new staff must not issue a private draft that it has never seen.
            self._expire_questions(asked for asked in self.questions if asked.seat == seat and asked.private)
        changes.holders = [*(holder for holder in changes.holders if holder.seat != seat), *holders]

    def require_may_hold(self, seat: Seat, holders: Sequence[SeatHolder]) -> None:
        """Refuse holders who could not be given that seat."""
        if seat == GM and len(holders) > MOST_GMS:
            raise Refusal("too-many-gms", limit=MOST_GMS)
        users = [holder.user for holder in holders]
        for holder in holders:
            if users.count(holder.user) > 1:
                raise Refusal("named-twice", name=UserText(holder.name))
            if seat != GM and self.playing_seat(holder.user) not in (None, seat):
                raise Refusal("seated-elsewhere", name=UserText(holder.name))

    def set_resources(self, resources: Sequence[GuildResource]) -> None:
        """Replace the list of the game's channels and roles."""
        self._changes.resources = list(resources)

    def set_paused(self, since: datetime | None) -> None:
        """Stop the clocks at that time, or with None let them run."""
        self._changes.game = self._record.game._replace(paused=since)

    def archive(self) -> None:
        """Close the game for good."""
        self._changes.game = self._record.game._replace(archived=True)

    def change_web_key(self) -> None:
        """Give the war room a new address. Every link to the old one stops working."""
        self._changes.game = self._record.game._replace(web_key=new_web_key())

    def add_photos(self, photos: Mapping[str, bytes]) -> None:
        """Store JPEGs, by digest."""
        self._changes.new_photos |= photos

    def drop_unused_photos(self, keep: set[str]) -> None:
        """Delete every stored photo but those, and the ones that the game uses now."""
        self._changes.kept_photos = keep | self.adapter.hooks.photos_in_use(self._state)

    # Messages, questions and deadlines.

    def mark_answered(self, act: Act) -> None:
        """Note that an act has had its answer, so that a repeat of it is ignored."""
        self._changes.new_answers.append(act.source)

    def move_cursor(self, message: int) -> None:
        """Note that the orders channel has been read up to that message."""
        self._changes.game = self._record.game._replace(cursor=message)

    def add_question(self, question: Question) -> None:
        """Keep an order until it is confirmed, or until the prompts that it was asked under have closed."""
        self._changes.questions.append(question)

    def remove_question(self, question: Question, outcome: str = "expired") -> None:
        """Forget a question, which expires its buttons. Its post is edited to say what came of it."""
        self._changes.questions.remove(question)
        if question.has_public_button:
            message = "suggestion-closed" if question.is_refusal else "question-closed"
            text = self.catalogue(message, outcome=outcome)
            self.post([Post(text, slot=QUESTION_SLOT + question.id, edit_only=True)])

    def _expire_questions(self, expired: Iterable[Question]) -> None:
        for question in list(expired):
            self.remove_question(question)

    def replace_deadline(self, deadline: Deadline) -> None:
        """Replace the deadline of the same prompt."""
        changes = self._changes
        deadlines = [deadline if old.prompt == deadline.prompt else old for old in changes.deadlines]
        changes.deadlines = deadline_policy.keep_ahead(self._awaited(), deadlines)

    def start_missing_clocks(self) -> None:
        """Give a deadline to each prompt that has none, because it is of a kind that the last release did not have."""
        # The handles begin after any that the last entry can have given out.
        self._update_deadlines(Act("upgrade", self.now), first_index=len(self._awaited()))

    # The outbox.

    def post(self, posts: Iterable[Post], channel: int | None = None) -> None:
        """Queue posts for a channel, by default the orders channel."""
        for post in posts:
            if (post.thread or post.reply_to_slot) and not post.slot:
                self.has_changes = True
                self._after_live_posts += (post,)
            else:
                self._queue(post, channel or self.orders_channel, self.now)

    def reply_to_order(self, act: Act, seat: Seat | None, post: Post) -> None:
        """Queue a refusal or a question in reply to a message.

        If the seat is awaited, the outbox notes whose it is. A late delivery then gives that seat more time.
        """
        reply = replace(post, reply_to=act.message)
        if any(each.concerns(seat) for each in self.open_prompts()):
            self._queue(reply, self.orders_channel, min(act.at, self.now), seat)
        else:
            self.post([reply])

    def notify_gms(self, message: str) -> None:
        """Post a catalogue message that pings the GMs."""
        users = self.view().users(GM)
        self.post([Post(self.catalogue(message, who=mentions(users)), pings=users)])

    def discard_posts(self) -> None:
        """Drop the posts that this transaction has queued so far."""
        self._changes.new_posts.clear()
        self._after_live_posts = ()

    def update_live_posts(self) -> None:
        """Queue an edit of each live post that no longer says what it should."""
        posts, slots = live_posts.changes(self.adapter.presenter, self.view(), self._record.slots)
        self.post(posts)
        self._changes.slots = slots

    def forget_live_posts(self, slots: Collection[str] | None = None) -> None:
        """Forget what those slots last said, or with None what all did. The next update posts them again."""
        if slots is None:
            self._changes.slots = []
        else:
            self._changes.slots = [slot for slot in self._record.slots if slot.name not in slots]

    def _queue(self, post: Post, channel: int | None, at: datetime, seat: Seat | None = None) -> None:
        if channel:
            for part in post.parts():
                self._changes.new_posts.append(OutboxRow(channel, at, part.slot, *POSTS.store(part), seat))

    def _add_entry(
        self,
        kind: EntryKind,
        act: Act,
        seat: Seat,
        round_number: int,
        command: str,
        played: Played[State, Event] | None = None,
        rolls: Sequence[Roll] = (),
    ) -> None:
        changes = self._changes
        storage = self.adapter.storage
        entry = JournalEntry(
            number=changes.last_entry.number + 1 if changes.last_entry else 1,
            kind=kind,
            round=round_number,
            setup=changes.game.setup,
            at=act.at,
            user=act.user,
            name=act.name,
            seat=seat,
            source=act.source,
            text=act.text,
            audience=json.dumps(played.audience if played else EVERYONE),
            format=storage.format,
            command=command,
            rolls=ROLLS.dump(list(rolls)),
            events=storage.events.dump(played.events if played else ()),
            state=storage.current_states.dump(self._state),
        )
        changes.last_entry = entry
        changes.new_entries.append(entry)

    def _update_deadlines(self, act: Act, first_index: int = 0) -> list[OpenPrompt[Command]]:
        """Give each new prompt a deadline, drop those of closed prompts, and return the new prompts."""
        changes = self._changes
        running = {deadline.prompt: deadline for deadline in changes.deadlines}
        prompts = self._awaited()
        opened = []
        for index, prompt in enumerate(prompts, first_index):
            if prompt.id not in running:
                handle = f"{self.last_entry.number}.{index}"
                running[prompt.id] = deadline_policy.new_deadline(prompt, handle, act, self.now)
                opened.append(OpenPrompt(prompt, running[prompt.id]))
            running[prompt.id] = self._stopped_or_running(prompt, running[prompt.id], act)
        changes.deadlines = deadline_policy.keep_ahead(prompts, [running[prompt.id] for prompt in prompts])
        # A question lasts while any of the prompts that it was asked under is open.
        open_ids = {prompt.id for prompt in prompts}
        self._expire_questions(asked for asked in self.questions if open_ids.isdisjoint(load_strings(asked.prompts)))
        return opened

    def _stopped_or_running(self, prompt: Prompt[Command], deadline: Deadline, act: Act) -> Deadline:
        """The deadline, with its clock stopped or started as its prompt now says. During a pause no time passes."""
        if prompt.stopped and not deadline.stopped:
            return deadline._replace(stopped=max(self.paused or act.at, deadline.opened))
        if deadline.stopped and not prompt.stopped:
            start = self.paused or max(act.at, self.now)
            return deadline_policy.running_again(prompt, deadline, max(start, deadline.opened))
        return deadline
