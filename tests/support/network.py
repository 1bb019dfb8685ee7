"""The network between the bot and a stand-in platform, which delays a request and its reply."""

import asyncio
from contextlib import asynccontextmanager
from random import Random
from statistics import mean

# Neither platform publishes latencies. These are what the bot plans for.
ROUND_TRIP = (0.15, 0.4)  # seconds, and as much again for an upload
SHARE_OF_LATE_REPLIES = 0.03
LATE = 1.5


class Network:
    """Draws each way's delay apart, from a seeded source."""

    def __init__(self, seed=1):
        self.random = Random(seed)
        # Given an edit's number, from 1, this may give its seconds there and back instead.
        self.edits = lambda number: None
        self.is_steady = False  # then every trip takes the same time, as an exact tie needs
        self.request_left_at = 0  # of the request that has just reached the platform
        self._edits_so_far = 0

    def one_way(self):
        if self.is_steady:
            return mean(ROUND_TRIP) / 2
        return self.random.uniform(*ROUND_TRIP) / 2

    def delays(self, *, has_upload):
        there = self.one_way()
        if has_upload:
            there += self.random.uniform(*ROUND_TRIP)
        is_late = not self.is_steady and self.random.random() < SHARE_OF_LATE_REPLIES
        return there, LATE if is_late else self.one_way()

    def delay_edit(self, number, *, there=0.1, back=0.1):
        """Gives these delays to one edit, counted from now."""
        wanted = self._edits_so_far + number
        self.edits = lambda each: (there, back) if each == wanted else None

    @asynccontextmanager
    async def crossing(self, *, is_edit=False, has_upload=False):
        """Runs the block when a request reaches the platform, and ends when its reply is back."""
        chosen = None
        if is_edit:
            self._edits_so_far += 1
            chosen = self.edits(self._edits_so_far)
        there, back = chosen or self.delays(has_upload=has_upload)
        left_at = asyncio.get_running_loop().time()
        await asyncio.sleep(there)
        self.request_left_at = left_at
        yield
        await asyncio.sleep(back)
