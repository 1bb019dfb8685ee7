"""What one person is shown: a screen, where a chat would have a transcript.

The engine sends, edits and deletes messages as it does anywhere. A screen gives each one of three
places:

- The *game* is the message that a drill, a table or a race is played in. The person's own game
  comes before their room's.
- *Asides* are remarks that go beside it.
- *Sheets* are all else: home, the answer to a command, a summary. They cover the game. When the
  person asks for something else they go stale, and stay only until that has come.

A screen outlasts its sockets, so a page that comes back finds everything as it was.
"""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count

from cachetools import LRUCache

from engine.chat.buttons import Key, read_button
from engine.chat.clock import now
from engine.chat.message import LinkButton, Message, Role
from engine.chat.port import Handle, User

_MOST_ASIDES = 6
_MOST_SHEETS = 12
_MOST_BUTTONS_REMEMBERED = 400
# A page that takes longer than this to show a change is hidden, or its signal has dropped.
_LONGEST_LAG_SECONDS = 2

_serial_numbers = count(1)


class Position(Enum):
    """Where on a screen a message goes."""

    GAME = auto()
    ASIDE = auto()
    SHEET = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Posted:
    """One version of a message."""

    handle: Handle
    message: Message
    is_public: bool  # it was sent to the whole room
    png: bytes | None  # its picture, if the page does not draw that itself
    serial: int = field(default_factory=lambda: next(_serial_numbers))  # no two versions share it

    @property
    def button_data(self) -> list[str]:
        """What each of its buttons sends, with its reel's reports."""
        message = self.message
        buttons = [button for row in (*message.buttons, message.tucked_away) for button in row]
        data = [button.data for button in buttons if not isinstance(button, LinkButton)]
        return [*data, message.reel.when_seen] if message.reel else data

    @property
    def session_id(self) -> str | None:
        """The session that its buttons belong to, if any does."""
        keys = (read_button(data) for data in self.button_data)
        return next((key.prompt.session for key in keys if isinstance(key, Key)), None)

    @property
    def position(self) -> Position:
        if self.message.role is Role.ASIDE:
            return Position.ASIDE
        if self.message.role is Role.ORDINARY and (self.message.fleeting or self.session_id):
            return Position.GAME
        return Position.SHEET


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """What a screen shows at one moment. Its lists have the oldest first."""

    game: Posted | None
    asides: list[Posted]
    sheets: list[Posted]


class Screen:
    """One person's messages in one room, and how much of them their page has shown."""

    def __init__(self, user: User) -> None:
        self.user = user
        self.version = 0  # rises with every change
        self.page: str | None = None  # the id of the last page that was connected
        self.left_at: float | None = now()  # since when no page is connected
        self._posted: dict[Position, dict[Handle, Posted]] = {each: {} for each in Position}
        self._stale: set[Handle] = set()
        self._offered: LRUCache[str, Handle] = LRUCache(_MOST_BUTTONS_REMEMBERED)
        self._sessions_seen: LRUCache[str, bool] = LRUCache(_MOST_SHEETS)
        self._wake_the_writer: Callable[[], None] | None = None  # of the socket that is connected
        self._up_to_date = asyncio.Event()
        self._behind_since: float | None = None
        self._back_at = -math.inf  # when the last break ended

    # What is on it.

    def view(self, *, is_in_own_game: bool) -> View:
        """What to show. During the person's own game, all that is the room's is left out."""

        def shown_at(position: Position) -> list[Posted]:
            posted = self._posted[position].values()
            return [each for each in posted if not (is_in_own_game and each.is_public)]

        games = shown_at(Position.GAME)
        return View(
            game=games[-1] if games else None,
            asides=shown_at(Position.ASIDE),
            sheets=shown_at(Position.SHEET),
        )

    @property
    def has_sheets(self) -> bool:
        return bool(self._posted[Position.SHEET])

    def find(self, handle: Handle) -> Posted | None:
        return next((each[handle] for each in self._posted.values() if handle in each), None)

    def handle_with(self, button_data: str) -> Handle | None:
        """The message on which this person was lately offered a button, if they were."""
        return self._offered.get(button_data)

    def put(self, posted: Posted) -> None:
        """Shows a new message, or a new version of one."""
        position = posted.position
        self._stale.discard(posted.handle)
        for other_position, messages in self._posted.items():
            if other_position is not position:
                messages.pop(posted.handle, None)
        if posted.message.role is Role.HOME:
            self.make_stale(with_asides=False)
        if position is Position.SHEET:
            self.drop_stale()
        elif position is Position.GAME:
            self._make_way_for(posted)
        self._posted[position][posted.handle] = posted
        self._offered.update(dict.fromkeys(posted.button_data, posted.handle))
        self._keep_the_newest(Position.ASIDE, _MOST_ASIDES)
        self._keep_the_newest(Position.SHEET, _MOST_SHEETS)
        self.note_change()

    def remove(self, handle: Handle) -> None:
        self._stale.discard(handle)
        for messages in self._posted.values():
            if messages.pop(handle, None):
                self.note_change()

    def make_stale(self, *, with_asides: bool) -> None:
        """Marks what is up as being on its way out, since the person has asked for something."""
        self._stale.update(self._posted[Position.SHEET])
        if with_asides:
            self._stale.update(self._posted[Position.ASIDE])

    def drop_stale(self) -> None:
        for handle in list(self._stale):
            self.remove(handle)

    def _make_way_for(self, game: Posted) -> None:
        """Takes the sheets away as a game begins. Later, someone may be reading one on purpose."""
        session_id = game.session_id
        if session_id and session_id not in self._sessions_seen:
            self.make_stale(with_asides=False)
            self.drop_stale()
        if session_id:
            self._sessions_seen[session_id] = True

    def _keep_the_newest(self, position: Position, most: int) -> None:
        for handle in list(self._posted[position])[:-most]:
            self.remove(handle)

    # Whether anyone is looking.

    def note_change(self) -> None:
        self.version += 1
        if self._wake_the_writer:
            self._wake_the_writer()
        self._up_to_date.clear()
        if self._behind_since is None:
            self._behind_since = now()

    def note_arrival(self, page: str, *, on_change: Callable[[], None]) -> None:
        self._wake_the_writer = on_change
        self.page = page
        self.left_at = None
        self._back_at = now()
        self.note_change()

    def note_departure(self) -> None:
        self._wake_the_writer = None
        self.left_at = now()

    def note_shown(self, version: int) -> None:
        """Notes that the page has shown a version. A hidden page says nothing until it is back."""
        if not self.is_watched:
            self._back_at = now()
        if version == self.version:
            self._behind_since = None
            self._up_to_date.set()
        else:
            self._behind_since = now()

    @property
    def is_watched(self) -> bool:
        if self.left_at is not None:
            return False
        return self._behind_since is None or now() - self._behind_since < _LONGEST_LAG_SECONDS

    @property
    def watched_since(self) -> float:
        """The time since which it has been in view without a break. In a break, it is now."""
        return self._back_at if self.is_watched else now()

    async def until_shown(self) -> None:
        """Returns once the page has shown every change so far."""
        await self._up_to_date.wait()
