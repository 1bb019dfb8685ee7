"""Paces commands, so that their replies use up neither the bot's allowance nor a game's."""

import math

from bot.handler import Throttling
from engine.chat.events import Input
from engine.chat.throttle import Throttle


class CommandThrottle:
    """Makes each command wait for its sender's turn, and in a busy chat for the chat's."""

    def __init__(self) -> None:
        self._senders = Throttle(burst=10, seconds_each=2)
        # A screen's replies cost no platform's allowance, and people go through menus quickly.
        self._senders_on_screens = Throttle(burst=20, seconds_each=0.5)
        # While cards are on a timer, commands get only the writes that the frames leave over.
        # In a Telegram group that is 5 a minute.
        self._chats_that_can_fill_up = Throttle(burst=1, seconds_each=20)
        self._other_chats = Throttle(burst=1, seconds_each=4)

    async def wait(self, event: Input, throttling: Throttling) -> None:
        capacity = event.chat.capacity()
        is_terminal = not capacity.stays_open
        if throttling is Throttling.NONE or is_terminal:
            return
        if capacity.is_a_screen:
            await self._senders_on_screens.wait(event.user.identity)
            return
        await self._senders.wait(event.user.identity)
        if throttling is Throttling.SENDER_ONLY or not capacity.is_paced:
            return
        place = event.chat.place
        if math.isinf(capacity.spare_writes):
            await self._other_chats.wait(place)
        else:
            await self._chats_that_can_fill_up.wait((place.platform, place.community))
