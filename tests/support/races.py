"""Opens a race, and takes part in one knowing only what is shown."""

import asyncio
import re

from tests.support.answers import tap_count
from tests.support.counter import tag

STARTS = {"red-seven": -2}


async def race(person, system="hi-lo", wait=1.0, wrong=(), silent=False, twice=False):
    """Counts what is shown, and gives the standings. `wrong` lists the rounds to miss."""
    count, number = 0, 0
    while not re.search("Race over|race is off", (message := await person.next()).text):
        count += sum(tag(system, card) for frame in message.frames for card in frame)
        if "the running count?" in message.text:
            answer, count, number = STARTS.get(system, 0) + count, 0, number + 1
            if not silent:
                await asyncio.sleep(wait)
                await tap_count(person, message, answer + (number in wrong))
            if twice:
                await tap_count(person, message, answer + 1)
    return message


async def opened(people, options=""):
    lobby = await people[0].ask(f"/race {options}")
    while "Join" not in lobby.buttons:
        lobby = await people[0].next()
    for person in people[1:]:
        assert "You're in" in await person.tap(lobby, "Join")
    await people[0].tap(lobby, "Start now")
    return lobby
