"""Knows which messages are lowest in a chat, and so whether one of the bot's is buried.

Both platforms number a chat's messages in rising order, so nothing is kept but numbers.
"""

from collections.abc import Hashable

from cachetools import LRUCache

_MOST_PLACES = 10_000
# More than the newest is kept, since deleting that one uncovers the one before it.
_MOST_MESSAGES_IN_A_PLACE = 16


class MessageOrder:
    """Remembers the ids of the newest messages in each place where the bot has lately written.

    A place is whatever the adapter uses to tell its channels or topics apart.
    """

    def __init__(self) -> None:
        self._newest: LRUCache[Hashable, list[int]] = LRUCache(_MOST_PLACES)

    def watch(self, place: Hashable) -> None:
        """Starts to follow a place. It comes before a send, whose reply others may overtake."""
        self._newest.setdefault(place, [])

    def note_message(self, place: Hashable, message_id: int) -> None:
        """Records a message, whoever sent it, if its place is being followed."""
        ids = self._newest.get(place)
        if ids is None or message_id in ids:
            return
        ids.append(message_id)
        if len(ids) > _MOST_MESSAGES_IN_A_PLACE:
            ids.remove(min(ids))

    def note_deletion(self, place: Hashable, message_id: int) -> None:
        """Forgets a message once its deletion begins, so that nothing moves to get below it."""
        ids = self._newest.get(place, [])
        if message_id in ids:
            ids.remove(message_id)

    def is_buried(self, place: Hashable, message_id: int) -> bool:
        """Says whether a later message is known to lie below this one."""
        return any(other > message_id for other in self._newest.get(place, []))
