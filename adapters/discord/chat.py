"""Implements the `Chat` port for Discord.

A chat's address is `community:channel:route`, and a message's handle is `message id:route`. Both
are stored, so their spelling must not change. The community is the server, or for direct messages
the channel itself.
"""

from contextlib import AbstractContextManager

import discord

from adapters.budget import ChatBudget
from adapters.discord.api import NAME, Api, port_errors
from adapters.discord.markup import Payload, is_within_limit, to_payload
from adapters.discord.responder import UNKNOWN_MESSAGE, Responder
from adapters.discord.routes import ChannelRoute, Route, read_route
from engine.chat.clock import now
from engine.chat.message import Message
from engine.chat.pictures import Clip
from engine.chat.port import Arrival, Gone, Handle, Place, Typing, User, WriteCapacity

# This stands for the message whose button was pressed, which is changed through the interaction.
PRESSED_MESSAGE: Handle = "pressed"


class DiscordChat:
    """One Discord channel. In a server, what answers an interaction is for that person only.

    A chat that came from an interaction has its `responder`. If the response comes too late, the
    chat writes by its `fallback` route.
    """

    def __init__(
        self,
        api: Api,
        place: Place,
        route: Route,
        *,
        responder: Responder | None = None,
        fallback: Route | None = None,
    ) -> None:
        self.place = place
        self._own_route = route
        self._fallback = fallback or route
        self._responder = responder
        self._api = api

    @classmethod
    def from_address(cls, api: Api, address: str) -> "DiscordChat":
        community, channel, route = address.split(":", maxsplit=2)
        return cls(api, Place(NAME, community, channel), read_route(route))

    @classmethod
    def direct(cls, api: Api, channel_id: int) -> "DiscordChat":
        """Returns the chat in a channel of direct messages."""
        place = Place(NAME, community=str(channel_id), channel=str(channel_id))
        return cls(api, place, ChannelRoute(channel_id))

    @property
    def _route(self) -> Route:
        if self._responder and self._responder.was_too_late:
            return self._fallback
        return self._own_route

    @property
    def _channel_id(self) -> int:
        return int(self.place.channel)

    @property
    def _budget(self) -> ChatBudget:
        return self._api.budget(self._route)

    @property
    def in_group(self) -> bool:
        return self.place.community != self.place.channel

    @property
    def shared(self) -> bool:
        return self.in_group and isinstance(self._route, ChannelRoute)

    @property
    def address(self) -> str:
        return f"{self.place.community}:{self.place.channel}:{self._route}"

    @property
    def typing(self) -> Typing:
        # Reading what is typed in a server would take a privileged intent.
        return Typing.IN_A_BOX if self.in_group else Typing.IN_THE_CHAT

    @property
    def listening_since(self) -> float:
        if self._responder:  # a press that got no response looks to its sender as if it was lost
            return max(self._api.uptime.since, self._responder.held_up_until)
        return self._api.uptime.since

    def fits(self, message: Message) -> bool:
        return is_within_limit(message)

    def id_of(self, handle: Handle) -> int:
        if handle == PRESSED_MESSAGE and self._responder:
            return self._responder.pressed_message_id or 0
        message_id, _route = _read_handle(handle)
        return message_id

    async def send(self, message: Message) -> Handle:
        return await self._api.long_messages.send(self, message)

    async def send_part(self, message: Message) -> Handle:
        payload = await to_payload(message)
        # A second copy of a clip could never be deleted.
        repeatable = not isinstance(message.picture, Clip)
        self._api.order.watch(self._channel_id)
        async with self._budget.write(), port_errors(repeatable=repeatable):
            message_id, is_ephemeral = await self._deliver(payload, public=message.public)
        if not is_ephemeral:
            self._api.order.note_message(self._channel_id, message_id)
        return f"{message_id}:{self._route}"

    async def _deliver(self, payload: Payload, *, public: bool) -> tuple[int, bool]:
        """Sends a message, as a command's answer if one is owed, and else by the chat's route.

        It returns the message's id, and whether the message is ephemeral.
        """
        is_ephemeral = self.in_group and not self.shared and not public
        if self._responder:
            answer_id = await self._responder.answer_command(payload, ephemeral=is_ephemeral)
            if answer_id is not None:
                was_made_private = self.in_group and self._responder.showed_thinking
                return answer_id, is_ephemeral or was_made_private
        message_id = await self._route.send(self._api.client, payload, public=public)
        return message_id, is_ephemeral

    async def edit(self, handle: Handle, message: Message) -> Arrival:
        return await self._api.long_messages.edit(self, handle, message)

    async def edit_part(self, handle: Handle, message: Message) -> Arrival:
        payload = await to_payload(message)
        if handle == PRESSED_MESSAGE and self._responder:
            async with self._budget.write(), port_errors():
                sent_at = now()
                await self._responder.edit_pressed(payload)
            return Arrival(sent_at=sent_at, latest=now())

        message_id, route = _read_handle(handle)
        async with self._api.budget(route).write(is_frame=message.fleeting), port_errors():
            sent_at = now()
            edited = await route.edit(self._api.client, message_id, payload)
        return self._api.clock.arrival(sent_at=sent_at, replied_at=now(), stamp=edited.edited_at)

    async def delete(self, handle: Handle) -> None:
        await self._api.long_messages.delete(self, handle)

    async def delete_part(self, handle: Handle) -> None:
        if handle == PRESSED_MESSAGE and self._responder:
            self._api.order.note_deletion(self._channel_id, self.id_of(handle))
            async with self._budget.overall.write(), port_errors():
                await self._responder.delete_pressed()
            return

        message_id, route = _read_handle(handle)
        self._api.order.note_deletion(self._channel_id, message_id)
        await self._api.acknowledge_presses_on(message_id)
        async with self._api.budget(route).overall.write(), port_errors():
            try:
                await route.delete(self._api.client, message_id)
            except discord.NotFound as error:
                is_already_deleted = error.code == UNKNOWN_MESSAGE
                if not is_already_deleted:
                    raise

    def is_buried(self, handle: Handle) -> bool:
        last_part = self._api.long_messages.parts_of(self, handle)[-1]
        return self._api.order.is_buried(self._channel_id, self.id_of(last_part))

    def for_everyone(self) -> "DiscordChat":
        return DiscordChat(self._api, self.place, ChannelRoute(self._channel_id))

    def for_only(self, user: User) -> "DiscordChat":
        if self.shared:
            raise Gone("only an interaction can be answered privately")
        return self

    async def is_admin(self, user: User) -> bool:
        if not self.in_group:
            return True
        return self._responder is not None and self._responder.is_from_admin

    def capacity(self) -> WriteCapacity:
        return WriteCapacity(
            shortest_delay=self._budget.shortest_delay(),
            overlaps_edits=False,  # discord.py may hold one back until the last is answered
            paced_games=self._budget.own.reservations,
            seconds_left=self._route.seconds_left,
        )

    def reserve(self, delay: float, *, is_strict: bool = False) -> AbstractContextManager[None]:
        return self._budget.reserve(delay, is_strict=is_strict)

    def seconds_until_room(self, frames: int, delay: float) -> float:
        return self._budget.own.seconds_until_room(frames, delay)


def _read_handle(handle: Handle) -> tuple[int, Route]:
    """Returns a message's id and the route that sent it. No other route can change it."""
    message_id, route = handle.split(":", maxsplit=1)
    return int(message_id), read_route(route)
