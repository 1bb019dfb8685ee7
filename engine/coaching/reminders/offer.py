"""The button that turns a reminder on, for any screen that would like to offer it."""

from engine.chat.message import Button
from engine.chat.port import Chat
from engine.coaching.reminders.store import reminder_of
from engine.coaching.reminders.views import REMIND_ME
from engine.db.store import Store


async def reminder_offer(store: Store, chat: Chat) -> Button | None:
    """The button, or None if the player has a reminder or is somewhere that cannot send one."""
    if not chat.capacity().stays_open or await reminder_of(store.database, store.user):
        return None
    return REMIND_ME
