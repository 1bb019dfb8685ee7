"""A table's inbox. Everything that changes a table arrives here, for its own task to do."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from engine.chat.buttons import CommandLine, Key, Prompt
from engine.chat.clock import has_passed, now
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Message, as_aside
from engine.chat.port import Chat, Handle, User
from engine.chat.tasks import Tasks
from engine.runtime.session import LONGEST_OUTAGE_SECONDS, Session
from engine.runtime.views import GAME_OVER
from engine.table import keys
from engine.table.player import Player
from engine.table.state import Table
from engine.table.wager import Wager

# Seconds between the writes of a round's message.
SLOWEST_INTERVAL = 6
_LONGEST_INTERVAL_WITH_WRITES_TO_SPARE = 1.5
_SECONDS_OF_MORE = 20  # after which the next change of the message puts those buttons away
_SECONDS_UNTIL_DESERTED = 60
_SHORTEST_WAIT_AFTER_A_BREAK = 0.5


@dataclass(frozen=True, slots=True, kw_only=True)
class Said:
    """Someone pressed one of the table's buttons, or typed something."""

    user_id: str
    prompt: Prompt  # the button's, or else the one that was open when this came
    key: str | None
    text: str | None
    reply: Reply
    is_from_a_menu: bool  # a private one

    @property
    def is_typed_in_the_chat(self) -> bool:
        """Whether it came with no press at all. Most platforms then have nowhere for a reply."""
        return self.key is None

    @property
    def looks_like_a_bet(self) -> bool:
        """Whether it is text that is meant as a number, and is not just talk."""
        return self.text is not None and self.text.strip("$€£+- ")[:1].isdecimal()


@dataclass(frozen=True, slots=True, kw_only=True)
class Join:
    """Someone asks for a seat, or to change how they sit. What is None stays as it was."""

    player: Player
    reply: Reply
    private: bool  # whether the reply is theirs alone to see
    spots: int | None = None
    seat: int | None = None
    bet: Wager | None = None  # to be placed as soon as bets are taken
    on_seated: Callable[[], None] | None = None  # called if this gets them a seat


class Control(StrEnum):
    """What can be done to a table from its Manage menu. Buttons hold these spellings."""

    PAUSE = "pause"
    RESUME = "resume"
    UNSEAT = "unseat"
    RESTART = "restart"
    CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Order:
    """Someone who has the right to manage the table does so."""

    control: Control
    player_id: str | None = None  # whom to unseat


@dataclass(frozen=True, slots=True)
class Peeked:
    """A player has looked at their slips, and may have seen a recent count among them."""

    user_id: str


Request = Said | Join | Order | Peeked


class TableSession(Session[Request]):
    """Connects a table to the rest of the bot: requests come in here, and messages go out.

    Other tasks may read `table`, and post a request when they want it changed.
    """

    def __init__(self, chat: Chat, opener: User, table: Table, background: Tasks) -> None:
        super().__init__(chat, opener, background)
        self.table = table
        self.referee = table.setup.exam.referee if table.setup.exam else None
        self._shows_more_until = -math.inf
        self._last_heard_at = now()
        self._notices: list[Handle] = []  # to delete when it closes
        # The seconds between the writes of a round's message. It is 0 in a chat with no limits.
        self.interval = min(chat.capacity().shortest_delay, SLOWEST_INTERVAL)

    @property
    def controls(self) -> keys.Controls:
        return keys.Controls(prompt=self.prompt, shows_more=now() < self._shows_more_until)

    def show_more(self, is_wanted: bool) -> None:
        """Brings the buttons behind More out for a while, or puts them away."""
        self._shows_more_until = now() + _SECONDS_OF_MORE if is_wanted else -math.inf

    @property
    def has_writes_to_spare(self) -> bool:
        """Whether the chat can afford a version of a message that nobody has to answer."""
        return self.interval <= _LONGEST_INTERVAL_WITH_WRITES_TO_SPARE

    @property
    def has_no_limits(self) -> bool:
        return self.interval == 0

    @property
    def seconds_a_card(self) -> float | None:
        """The pace of dealing card by card, if one was asked for and the chat can hold it."""
        return self.table.setup.seconds_a_card if self.has_no_limits else None

    def put_off_by_a_break(self, deadline: float, seconds: float) -> float:
        """The deadline that gives players on a screen their `seconds` after being cut off.

        Those who stay away for longer than an outage may last are waited for no more.
        """
        back_at = self.chat.listening_since
        if not self.chat.capacity().is_a_screen or has_passed(back_at + seconds):
            return deadline
        gives_up_at = self._last_heard_at + seconds + LONGEST_OUTAGE_SECONDS
        return min(back_at + max(seconds, _SHORTEST_WAIT_AFTER_A_BREAK), gives_up_at)

    # Notices.

    @property
    def tidies_up(self) -> bool:
        """Whether it leaves only its closing behind. A group keeps its notices to talk about."""
        return not self.chat.in_group or self.chat.capacity().is_a_screen

    async def announce(self, notice: Message) -> None:
        """Sends a message that matters only while the table is open."""
        self.tidy_away_later(await self.say(as_aside(notice)))

    def tidy_away_later(self, notice: Handle) -> None:
        """Adds a message to those that go when the table closes. Any task may call this."""
        if self.tidies_up:
            self._notices.append(notice)

    async def tidy_away(self) -> None:
        """Deletes its notices, beginning with the newest, which are in view."""
        while self._notices:
            await self.take_down(self._notices.pop())

    # For other tasks.

    def command_for(self, event: Press, key: Key) -> CommandLine | None:
        """Hands over a newcomer's bet, which takes a seat, and More where it opens a menu."""
        if self.ending:
            return None
        is_private_in_a_group = event.chat.in_group and not event.chat.shared
        if key.name == keys.MORE and (is_private_in_a_group or event.chat.capacity().is_a_screen):
            return CommandLine("tablemenu", arguments="")
        if self.table.seated_player(event.user.id):
            return None
        if key.name.startswith(keys.BET):
            return CommandLine("join", arguments=f"bet={key.name.removeprefix(keys.BET)}")
        if key.name == keys.OTHER_BET and event.text:
            return CommandLine("join", arguments=f"bet={event.text}")
        return None

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        """Takes anyone's press of its buttons, but typed text only from those who are seated."""
        if key is None and not self.table.seated_player(event.user.id):
            return False
        if self.ending:
            event.reply.give(GAME_OVER)
            return True
        is_from_a_menu = key is not None and key.prompt.number == keys.ANY_PROMPT
        said = Said(
            user_id=event.user.id,
            prompt=self.prompt if key is None or is_from_a_menu else key.prompt,
            key=key.name if key else None,
            text=event.text,
            reply=event.reply,
            is_from_a_menu=is_from_a_menu,
        )
        if self.table.seated_player(event.user.id):
            self._last_heard_at = now()
        self.post(said)
        return True

    def gives_way_to(self, user_id: str) -> bool:
        """Whether this person may close it just by asking for another table.

        A casual table with one player waits for minutes. So it gives way to that player between
        hands, and to anyone once it seems deserted.
        """
        table = self.table
        if not table.setup.is_casual or not table.is_solo:
            return False
        is_between_hands = table.round is None or table.round_is_over
        if table.seated_player(user_id):
            return is_between_hands
        return has_passed(self._last_heard_at + _SECONDS_UNTIL_DESERTED)

    def involves(self, user_id: str) -> bool:
        """Whether this person is seated, or has left a hand that is still on the table."""
        return any(player.id == user_id for player in [*self.table.seated, *self.table.dealt_in])

    def note_peek(self, user: User) -> None:
        """Tells the table that a person has looked at their slips, if they are seated here."""
        if user.platform == self.opener.platform and self.table.seated_player(user.id):
            self.post(Peeked(user.id))

    def forget(self, user: User) -> None:
        """Drops someone who has left the table, so that the closing standings do not name them."""
        if user.platform == self.opener.platform and not self.involves(user.id):
            self.table.everyone.pop(user.id, None)
