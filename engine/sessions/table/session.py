"""A table's inbox. Everything that changes a table arrives here, for its own task to do."""

from dataclasses import dataclass
from enum import StrEnum

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Reply, Typed
from engine.chat.port import Chat, User
from engine.chat.tasks import Tasks
from engine.sessions.session import Session
from engine.training.table.player import Player
from engine.training.table.state import Table
from engine.views.drill import GAME_OVER


@dataclass(frozen=True, slots=True)
class Said:
    """A button or typed text."""

    user_id: str
    prompt: Prompt
    key: str | None
    text: str | None
    reply: Reply


@dataclass(frozen=True, slots=True)
class Join:
    player: Player
    spots: int | None  # None keeps what they have
    reply: Reply
    private: bool  # whether the reply is theirs alone to see


class Control(StrEnum):
    PAUSE = "pause"
    RESUME = "resume"
    UNSEAT = "unseat"
    RESTART = "restart"
    CLOSE = "close"


@dataclass(frozen=True, slots=True)
class Order:
    """From someone who has the right to give it."""

    control: Control
    player_id: str | None = None


Request = Said | Join | Order


class TableSession(Session[Request]):
    def __init__(self, chat: Chat, opener: User, table: Table, chores: Tasks) -> None:
        super().__init__(chat, chores)
        self.opener = opener
        self.table = table  # for others to read only

    def user_of(self, player: Player) -> User:
        return User(self.opener.platform, player.id, player.name)

    def seat_of(self, user_id: str | None) -> Player | None:
        return next((player for player in self.table.seated if player.id == user_id), None)

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if key is None and not self.seat_of(event.user.id):
            return False
        if self.ending:
            event.reply.give(GAME_OVER)
        else:
            prompt, name = (key.prompt, key.name) if key else (self.prompt, None)
            self.post(Said(event.user.id, prompt, name, event.text, event.reply))
        return True
