"""What a stand-in platform holds, and a person who uses it knowing only what they are sent."""

import asyncio
from collections import defaultdict, deque
from dataclasses import dataclass, field, replace

from tests.support.eyes import read_cards, read_clip
from tests.support.network import Network

SUITS = "♠♥♦♣"
THINKING = "thinking…"  # what Discord shows for a deferred command


def now():
    return asyncio.get_running_loop().time()


@dataclass(frozen=True)
class Posted:
    """One version of a message."""

    id: int
    where: object
    text: str  # as displayed
    active: str = ""  # the part in which the platform looks for mentions and links
    buttons: dict = field(default_factory=dict)  # label: data or address
    picture: bytes | None = None
    audience: int | None = None  # the only person who can see it
    at: float = 0
    sent_at: float = 0  # when the bot's request left
    deleted: bool = False
    headings: tuple = ()  # the lines that are set large
    rows: tuple = ()  # the buttons' labels, as a tuple for each row
    colours: dict = field(default_factory=dict)  # label: "green", "red" or "blue", if it has one

    @property
    def is_clip(self):
        return bool(self.picture) and self.picture.startswith(b"GIF")

    @property
    def frames(self):
        if self.picture:
            frames = read_clip(self.picture) if self.is_clip else [read_cards(self.picture)]
        else:
            words = self.text.replace("\ufe0f", "").split()
            frames = [[word for word in words if word[-1] in SUITS]]
        return [frame for frame in frames if frame]


class MessageIsGone(Exception):
    """Someone tried to press a button that is no longer on any screen."""


class RateLimits:
    def __init__(self):
        self._writes = defaultdict(deque)

    def admit(self, *limits):
        """Counts one write against each (key, most, seconds), unless any is used up."""
        for limit in limits:
            times = self._writes[limit]
            while times and times[0] <= now() - limit[2] + 1e-6:
                times.popleft()
        if any(len(self._writes[limit]) >= limit[1] for limit in limits):
            return False
        for limit in limits:
            self._writes[limit].append(now())
        return True


class World:
    patience = 60

    def __init__(self):
        self.messages = {}
        self.history = []
        self.connected = False
        self.admins = set()
        self.downloads = 0
        self.skipped = 0  # seconds that the calendar is ahead of the loop
        self.breaches = []  # of the platform's rules, 429s included
        self.limits = RateLimits()
        self.network = Network()
        self.stamps_edits = True  # whether the reply to an edit says when it was made
        self._changed = asyncio.Event()

    def clock(self):
        """The platform's own time, which is no whole number of seconds from the loop's."""
        return 1_800_000_000.37 + now()

    def put(self, message):
        message = replace(message, at=now(), sent_at=self.network.request_left_at)
        self.messages[message.id] = message
        self.history.append(message)
        self.notify()

    def remove(self, message_id):
        self.history.append(replace(self.messages.pop(message_id), at=now(), deleted=True))
        self.notify()

    def notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def until(self, condition, seconds=30):
        async with asyncio.timeout(seconds):
            while not (result := condition()):
                await self._changed.wait()
        return result


class Person:
    """Someone in one chat.

    Subclasses supply `say(text)`, `chatter(text)`, which is not meant for the bot, and
    `press(message, data)`, which gives the private reply.
    """

    def __init__(self, world, user_id, name, where):
        self.world, self.id, self.name, self.where = world, user_id, name, where
        self.in_company = False  # then only messages that bear their name are theirs
        self._read = len(world.history)

    def sees(self, message):
        return (
            message.where == self.where
            and message.audience in (None, self.id)
            and (not self.in_company or self.name in message.text)
        )

    @property
    def visible(self):
        return [message for message in self.world.messages.values() if self.sees(message)]

    @property
    def cards_in_view(self):
        return [frame for message in self.visible for frame in message.frames]

    @property
    def transcript(self):
        return [each for each in self.world.history if self.sees(each) and not each.deleted]

    async def next(self):
        """The next message that appears or changes."""
        while True:
            await self.world.until(
                lambda: self._read < len(self.world.history), self.world.patience
            )
            message = self.world.history[self._read]
            self._read += 1
            if self.sees(message) and not message.deleted and message.text != THINKING:
                return message

    async def expect(self, words):
        while words not in (message := await self.next()).text:
            pass
        return message

    async def ask(self, text):
        await self.say(text)
        return await self.next()

    async def tap(self, message, label):
        if message.id not in self.world.messages:
            raise MessageIsGone(message.text)
        return await self.tap_as_it_goes(message, label)

    async def tap_as_it_goes(self, message, label):
        """Presses a button whose message may be deleted, as a screen that is behind allows."""
        exact = message.buttons.get(label)
        [data] = [exact] if exact else [v for k, v in message.buttons.items() if label in k]
        return await self.press(message, data)
