"""Sends a friend the same cards, and plays them as that friend."""

import re

from tests.support.counter import Counter
from tests.support.daily import play_out


async def send_a_drill(person, options="cards=8", slips=(), system="hi-lo"):
    """Plays a drill and taps Send. Gives its frames, and the message to pass on."""
    await person.say(f"/drill {options}")
    counter = Counter(person, system)
    await person.tap(await play_out(counter, slips), "Send to a friend")
    return counter.frames, await person.expect("Can a friend beat you?")


def what_to_type(to_pass_on):
    """What reaches the bot when a friend follows the link, or copies the command."""
    if link := re.search(r"https://t\.me/\w+\?start=(\S+)", to_pass_on.text):
        return f"/start {link[1]}"
    return "/challenge " + re.search(r"/challenge (?:code:)?(\w+)", to_pass_on.text)[1]


async def start_as_a_friend(person, to_pass_on):
    await person.say(what_to_type(to_pass_on))
    await person.tap(await person.expect("To beat"), "Start")


async def play_as_a_friend(person, to_pass_on, slips=(), system="hi-lo", seconds_to_think=0):
    """Plays cards that were sent, and gives their frames and the summary."""
    await start_as_a_friend(person, to_pass_on)
    counter = Counter(person, system)
    summary = await play_out(counter, slips, seconds_to_think)
    return counter.frames, summary
