"""Paces commands, so that their replies use up neither the bot's allowance nor a game's."""

import math

from engine.chat.events import Input
from engine.chat.throttle import Throttle

# These end a game, or answer privately.
_QUIET = ("stop", "cancel", "join", "spots", "enter", "manage", "glossary", "leaf", "quiet")
# These check for room themselves, or are a part of the game that is on.
_GAMES = ("drill", "again", "table", "race", "showme", "notes")


class Turns:
    def __init__(self) -> None:
        self._people = Throttle(burst=10, seconds_each=2)
        # Where cards are on a timer, what the frames leave over: in a Telegram group, 5 a minute.
        self._tight_chats = Throttle(burst=1, seconds_each=20)
        self._other_chats = Throttle(burst=1, seconds_each=4)

    async def wait(self, event: Input, command: str) -> None:
        room, place = event.chat.room(), event.chat.place
        if command in _QUIET or not room.stays_open:
            return
        await self._people.wait((event.user.platform, event.user.id))
        if room.is_paced and command not in _GAMES:
            if math.isinf(room.spare_writes):
                await self._other_chats.wait(place)
            else:
                await self._tight_chats.wait((place.platform, place.community))
