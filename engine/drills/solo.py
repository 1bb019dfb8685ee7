"""A session that belongs to one person."""

from dataclasses import dataclass

from engine.chat.buttons import Key, Prompt
from engine.chat.events import Press, Reply, Typed
from engine.chat.message import Text
from engine.chat.port import Chat, User
from engine.chat.tasks import Tasks
from engine.drills.views import PAUSE, RESUME, STOP
from engine.runtime.fair_play import Referee, Stakes
from engine.runtime.outcome import Outcome
from engine.runtime.session import TimedSession, now
from engine.runtime.views import OLD_BUTTON
from engine.text import squash
from engine.wording.phrases import name_tag

_TYPED_KEYS = (PAUSE, RESUME, STOP)


@dataclass(frozen=True, slots=True)
class Heard:
    key: str | None
    text: str | None
    reply: Reply
    at: float


class Solo(TimedSession[Heard]):
    def __init__(self, chat: Chat, user: User, chores: Tasks) -> None:
        super().__init__(chat, user, chores)
        self.user = user
        self.slot = user.id
        self.ranked = False
        self.rulings = self.referee = Referee(Stakes.PRACTICE)

    @property
    def helped(self) -> bool:
        return self.rulings.had_help

    @property
    def meddled(self) -> bool:
        return self.rulings._sent_a_command

    @property
    def name_tag(self) -> Text:
        return name_tag(self.chat, self.user)

    def next_prompt(self) -> Prompt:
        """Also drops what was sent before this moment."""
        while self._inbox:
            self._inbox.popleft().reply.give(None)
        return super().next_prompt()

    async def wait_for(self, *keys: str, until: float) -> str | None:
        while heard := await self.listen(until):
            heard.reply.give(None)
            if heard.key in keys:
                return heard.key
        return None

    def involves(self, user_id: str) -> bool:
        return user_id == self.user.id

    def pause(self) -> None:
        self.post(Heard(PAUSE, None, Reply(), now()))

    def deliver(self, event: Press | Typed, key: Key | None = None) -> bool:
        if event.user.id != self.slot:
            return False
        # On Discord each input brings a new token, and the old one soon dies.
        self.chat = event.chat
        name = key.name if key else _typed_key(event.text or "")
        if name == STOP:
            self.end(Outcome.STOPPED)
        elif self.ending or (key and key.prompt != self.prompt):
            event.reply.give(OLD_BUTTON)
        else:
            self.post(Heard(name, event.text, event.reply, now()))
        return True


def _typed_key(text: str) -> str | None:
    word = squash(text)
    return word if word in _TYPED_KEYS else None
