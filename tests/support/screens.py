"""Measures what was on a person's screen, from the stand-in's own record of it."""

import re
from collections import defaultdict


def seconds_on_screen(person):
    """Gives how long each live frame was up, by its number."""
    seconds = defaultdict(float)
    latest = {}  # version of each message
    for version in filter(person.sees, person.world.history):
        replaced = latest.get(version.id)
        if replaced and (heading := re.match(r"Frame (\d+)", replaced.text)):
            seconds[int(heading[1])] += version.at - replaced.at
        latest[version.id] = version
    return dict(seconds)
