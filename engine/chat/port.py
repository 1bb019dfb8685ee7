"""What the engine needs of a platform. Each adapter implements `Chat`."""

import math
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from engine.chat.message import Message

# Names a sent message. Only its adapter can read it, and it still can after a restart.
Handle = str


class ChatError(Exception):
    """A write failed. A write is any send, edit or delete."""


class Gone(ChatError):
    """The message or the chat no longer exists for the bot. Trying again will not help."""


class Blocked(Gone):
    """The person whose private chat it is has blocked the bot."""


class Unavailable(ChatError):
    """The platform did not take the write, though the adapter tried as long as was safe."""


class Unconfirmed(ChatError):
    """A clip was sent and never answered. It may be on screen, so it must not be sent again."""


class ClipsAreOff(ChatError):
    """The chat takes no clips. It has been told so, and its `WriteCapacity` now says so too."""


@dataclass(frozen=True, slots=True)
class Arrival:
    """The two moments between which an edit reached the screen, on the event loop's clock."""

    sent_at: float  # when its request left, after any wait for the platform's limits
    latest: float  # when its reply came, or sooner if the platform says that it acted sooner

    @property
    def seconds(self) -> float:
        return self.latest - self.sent_at


class Typing(Enum):
    """The way in which typed words reach the bot."""

    IN_THE_CHAT = auto()
    AS_A_REPLY = auto()  # to one of the bot's messages
    IN_A_BOX = auto()  # which a TypeButton opens


@dataclass(frozen=True, slots=True)
class Place:
    """Where a conversation is held, by the platform's own ids."""

    platform: str
    community: str  # shares a leaderboard: a Telegram chat, a Discord server or direct message
    channel: str = ""  # a topic, channel or thread within it
    # The page has a room for each chat. It shares that chat's boards and rules, but not its games.
    is_on_the_page: bool = False


@dataclass(frozen=True, slots=True)
class User:
    """A person on one platform."""

    platform: str
    id: str
    name: str  # of their own choosing, so it is shown only through `quoted` or `mention`

    @property
    def identity(self) -> tuple[str, str]:
        """What tells people apart. Their names can change."""
        return self.platform, self.id

    def is_same(self, other: "User") -> bool:
        """Says whether the two are one person, under whatever names."""
        return self.identity == other.identity


@dataclass(frozen=True, slots=True)
class WriteCapacity:
    """How much writing a chat can take on now, beside the paces already reserved.

    The defaults describe a chat with no limits. Delays are in seconds.
    """

    shortest_delay: float = 0  # between live frames; infinite if there is no room for any
    # Where a platform's limit is disputed, the shortest delay that keeps to the stricter account.
    strict_delay: float = 0
    imposed_delay: float = 0  # between any two writes, since the platform complained
    plays_clips: bool = True  # it can show a `Clip` as an animation
    overlaps_edits: bool = False  # an edit can leave before the one before it is answered
    stays_open: bool = True  # the bot can write to it later, unasked
    # An edit is shown below what it replaces, so nothing needs to be given time to be read.
    keeps_old_versions: bool = False
    paced_games: int = 0  # how many have reserved a pace here
    # For a chat that can fill up: the writes a second that it has left, and a link that opens
    # a private chat, given what to start there.
    spare_writes: float = math.inf
    private_link: Callable[[str], str] | None = None
    # The same kind of link from any chat of a platform that has them, for passing on to others.
    link_to_share: Callable[[str], str] | None = None
    seconds_left: float = math.inf  # until the bot can write no more, unless a button is pressed
    # It is no transcript, but a screen that the player's own device draws. It can play a `Reel`
    # and deal card by card, and a break in its input may be the player's own doing.
    is_a_screen: bool = False
    # For a chat that knows who is watching its table or race: for how long each has, by id.
    seconds_watched: Mapping[str, float] | None = None
    signs_in_to_the_page: bool = False  # it can open the page itself, and tell it who is there

    @property
    def is_paced(self) -> bool:
        """Whether something here is showing cards on a timer."""
        return self.paced_games > 0

    def is_absent(self, user_id: str, *, within: float = 0) -> bool:
        """Whether someone is known not to be watching, or to have come back `within` seconds."""
        if self.seconds_watched is None:
            return False
        return user_id not in self.seconds_watched or self.seconds_watched[user_id] < within

    def can_write_every(self, seconds: float) -> bool:
        """Whether the chat has the writes to spare for one more game at this pace."""
        return self.spare_writes >= 1 / seconds


class Chat(Protocol):
    """One place to write to. A write waits for the platform's rate limits, or raises ChatError."""

    @property
    def place(self) -> Place:
        """Where it is. Several `Chat` objects may write to the same place."""

    @property
    def shared(self) -> bool:
        """Whether other people see what is sent here."""

    @property
    def in_group(self) -> bool:
        """Whether other people are here, even if they cannot see what is sent."""

    @property
    def address(self) -> str:
        """What the adapter needs to reopen this chat. It is empty if a restart ends the chat."""

    @property
    def typing(self) -> Typing:
        """How someone here can type an answer."""

    @property
    def listening_since(self) -> float:
        """The time since which input has got through without a break. In a break, it is now."""

    async def send(self, message: Message) -> Handle:
        """Posts a new message, and returns the handle by which to edit or delete it."""

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        """Replaces what a sent message shows, and says when.

        A message with a picture must keep one, and a message without must stay without.
        """

    async def delete(self, handle: Handle) -> None:
        """Removes a sent message. It succeeds if the message is already gone."""

    def is_buried(self, handle: Handle) -> bool:
        """Says whether later messages, as far as the bot is told of them, lie below a sent one."""

    def for_everyone(self) -> "Chat":
        """Returns a chat in the same place, where all see what is sent, for as long as need be."""

    def for_only(self, user: User) -> "Chat":
        """Returns a chat that only this person can read.

        If the bot may not write to them, this or the first write there raises Gone.
        """

    async def is_admin(self, user: User) -> bool:
        """Says whether someone manages this community, as anyone does their private chat.

        It can only be asked about the person whose input brought this chat. If the platform will
        not say, it raises BadInput with the cure.
        """

    def capacity(self) -> WriteCapacity:
        """Says how much more writing the chat can take at this moment."""

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        """Reserves one write every `delay` seconds, so that others are offered less room.

        With `is_strict`, all the chat's writes meanwhile keep to any disputed limit too.
        """

    def seconds_until_room(self, frames: int, delay: float) -> float:
        """Says how long to wait, so that no limit will hold up this many frames at this pace."""
