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

from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import count

from cachetools import LRUCache

from adapters.web.attention import Attention
from engine.chat.buttons import Key, read_button
from engine.chat.message import LinkButton, Message, Role
from engine.chat.port import Handle, User

_MOST_ASIDES = 6
_MOST_SHEETS = 12
_MOST_BUTTONS_REMEMBERED = 400
_MOST_GAMES_REMEMBERED = 8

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
    hides_the_rooms_game: bool


class Screen:
    """One person's messages in one room."""

    def __init__(self, user: User) -> None:
        self.user = user
        self.attention = Attention()
        self._posted: dict[Position, dict[Handle, Posted]] = {each: {} for each in Position}
        self._stale: set[Handle] = set()
        self._offered: LRUCache[str, Handle] = LRUCache(_MOST_BUTTONS_REMEMBERED)
        self._sessions_seen: LRUCache[str, bool] = LRUCache(_MOST_GAMES_REMEMBERED)

    def view(self, *, is_in_own_game: bool) -> View:
        """What to show. In a game of their own, they see of the room's only what calls on them."""

        def is_shown(posted: Posted) -> bool:
            is_the_rooms = posted.is_public and self.user.id not in posted.message.mentions
            return not (is_in_own_game and is_the_rooms)

        def shown_at(position: Position) -> list[Posted]:
            return list(filter(is_shown, self._posted[position].values()))

        games = shown_at(Position.GAME)
        sheets = shown_at(Position.SHEET)
        is_covered = any(sheet.message.role is not Role.MENU for sheet in sheets)
        return View(
            game=games[-1] if games else None,
            asides=shown_at(Position.ASIDE),
            sheets=sheets,
            hides_the_rooms_game=is_in_own_game or is_covered,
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
        if position is Position.SHEET:
            self._make_way_for_a_sheet()
        elif position is Position.GAME:
            self._make_way_for_a_game(posted)
        if posted.message.role is Role.HOME and self.has_sheets:
            return  # they came after it was asked for, and have not been read
        if position is Position.SHEET and posted.is_public:
            self._stale.update(self._posted[Position.ASIDE])  # the room's game has stopped
        self._posted[position][posted.handle] = posted
        self._offered.update(dict.fromkeys(posted.button_data, posted.handle))
        self._keep_the_newest(Position.ASIDE, _MOST_ASIDES)
        self._keep_the_newest(Position.SHEET, _MOST_SHEETS)
        self.attention.note_change()

    def remove(self, handle: Handle) -> None:
        self._stale.discard(handle)
        for messages in self._posted.values():
            if messages.pop(handle, None):
                self.attention.note_change()

    def make_stale(self, *, with_asides: bool) -> None:
        """Marks what is up as being on its way out, since the person has asked for something."""
        self._stale.update(self._posted[Position.SHEET])
        if with_asides:
            self._stale.update(self._posted[Position.ASIDE])

    def drop_stale(self) -> None:
        for handle in list(self._stale):
            self.remove(handle)

    def uncover_the_game(self) -> None:
        self.make_stale(with_asides=False)
        self.drop_stale()

    def _make_way_for_a_sheet(self) -> None:
        """Takes away what is stale, and home, which is only there for want of anything else."""
        for sheet in self._posted[Position.SHEET].values():
            if sheet.message.role is Role.HOME:
                self._stale.add(sheet.handle)
        self.drop_stale()

    def _make_way_for_a_game(self, game: Posted) -> None:
        """Takes the sheets away as a game begins. Later, someone may be reading one on purpose."""
        session_id = game.session_id
        if session_id and session_id not in self._sessions_seen:
            self.uncover_the_game()
        if session_id:
            self._sessions_seen[session_id] = True

    def _keep_the_newest(self, position: Position, most: int) -> None:
        for handle in list(self._posted[position])[:-most]:
            self.remove(handle)
