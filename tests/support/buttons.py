"""Checks that a button would work if it were pressed, without pressing it."""

import re
from functools import cache
from urllib.parse import parse_qs, urlsplit

from bot.commands import catalog
from engine.chat.buttons import CommandLine, read_button
from engine.chat.options import Pending
from engine.counting.system import OWN
from engine.drills.codes import decode
from engine.errors import BadInput


def command_named(name):
    """Gives the command that a button of this name runs, or raises BadInput."""
    if name not in catalog.ALL:
        raise catalog.unknown_command(name)
    return catalog.ALL[name].command


def _parse(line):
    """Reads a button's command line as the bot would, and gives its options."""
    values = command_named(line.name).parse(line.arguments)
    if line.name != "again":
        return values
    return command_named("drill").parse(decode(values.get("code", "")).typed)


@cache
def fault_in(data):
    """Says what is wrong with a button's data or address. It is None if nothing is."""
    if data.startswith("https://t.me/share/url?"):
        [data] = parse_qs(urlsplit(data).query)["url"]
    if data.startswith("https://t.me/"):
        line = catalog.read_link(data.partition("?start=")[2])
        if line is None:
            return "the link stands for no command"
        data = str(line)
    line = read_button(data)
    if not isinstance(line, CommandLine):
        return None  # a key of one session's prompt, which names no command
    try:
        values = _parse(line)
    except BadInput as error:
        return repr(error)
    for value in values.values():
        # Any word parses as a system's name, to be looked up later. A button gives its key.
        if isinstance(value, Pending) and not re.fullmatch(rf"{OWN}-\d+", value.text):
            return f"{value.text} is no system's key"
    return None


def broken_buttons(world):
    """Gives the fault of each button that the bot has sent and that could not work, by its data."""
    sent = {data for message in world.history for data in message.buttons.values()}
    return {data: fault_in(data) for data in sent if fault_in(data)}
