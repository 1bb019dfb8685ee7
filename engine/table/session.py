"""A table's inbox. Everything that changes a table arrives here, for its own task to do."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Reply, Typed
from engine.chat.port import Chat, User
from engine.chat.tasks import Tasks
from engine.runtime.session import Session
from engine.runtime.views import GAME_OVER
from engine.table.player import Player
from engine.table.state import Table


@dataclass(frozen=True, slots=True)
class Said:
    """Someone pressed one of the table's buttons, or typed something."""

    user_id: str
    prompt: Prompt  # the button's, or the one that was open when the text came
    key: str | None
    text: str | None
    reply: Reply


@dataclass(frozen=True, slots=True)
class Join:
    """Someone asks for a seat, or for another number of spots."""

    player: Player
    spots: int | None  # None keeps what they have
    reply: Reply
    private: bool  # whether the reply is theirs alone to see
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

    # For other tasks.

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        """Takes anyone's press of its buttons, but typed text only from those who are seated."""
        if key is None and not self.table.seated_player(event.user.id):
            return False
        if self.ending:
            event.reply.give(GAME_OVER)
            return True
        said = Said(
            user_id=event.user.id,
            prompt=key.prompt if key else self.prompt,
            key=key.name if key else None,
            text=event.text,
            reply=event.reply,
        )
        self.post(said)
        return True

    def involves(self, user_id: str) -> bool:
        """Whether this person is seated, or has left a hand that is still on the table."""
        players = [*self.table.seated, *self.table.seat_owners]
        return any(player is not None and player.id == user_id for player in players)

    def note_peek(self, user: User) -> None:
        """Tells the table that a person has looked at their slips, if they are seated here."""
        if user.platform == self.opener.platform and self.table.seated_player(user.id):
            self.post(Peeked(user.id))

    def forget(self, user: User) -> None:
        """Drops someone who has left the table, so that the closing standings do not name them."""
        if user.platform == self.opener.platform and not self.involves(user.id):
            self.table.everyone.pop(user.id, None)
