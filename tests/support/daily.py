"""Plays the daily, or any other drill of cards on a timer, by buttons."""

import asyncio
from contextlib import suppress

from tests.support.counter import Counter

_QUESTION_OR_SUMMARY = ("?", "Pace:", "Clip pace:")


async def daily(person, slips=(), system="hi-lo", seconds_to_think=0):
    """Plays today's try, and gives its frames and its summary."""
    await person.say("/daily")
    await person.tap(await person.expect("is ready"), "Start")
    counter = Counter(person, system)
    summary = await play_out(counter, slips, seconds_to_think)
    with suppress(TimeoutError):  # it comes only once
        await asyncio.wait_for(person.expect("May I show your name?"), 5)
    return counter.frames, summary


async def play_out(counter, slips=(), seconds_to_think=0):
    """Answers until the drill ends, one too high at the questions in `slips`; gives the summary."""
    while "the running count?" in (question := await counter.watch(_QUESTION_OR_SUMMARY)).text:
        await asyncio.sleep(seconds_to_think)
        await counter.key_in(question, counter.count + (len(counter.verdicts) in slips))
    return question
