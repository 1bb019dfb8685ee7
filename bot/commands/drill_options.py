"""The options that `/drill` and `/settings` share."""

import re
from dataclasses import replace

from bot.options import DECKS, SYSTEM
from engine.chat.commands import Values
from engine.chat.options import Choice, Notation, Number, Option
from engine.errors import BadInput
from engine.training.options import (
    DELAY,
    MAX_CARDS_A_FRAME,
    MAX_CHECKS,
    SECONDS,
    Display,
    DrillOptions,
    FrameSize,
    Pace,
)

PACE_UNITS = (SECONDS, DELAY)


def _frame_size(text: str) -> FrameSize:
    found = re.fullmatch(r"(\d)(?: ?(?:-|to) ?(\d))?", text)
    if not found:
        raise ValueError(text)
    size = FrameSize(int(found[1]), int(found[2] or found[1]))
    if not 1 <= size.fewest <= size.most <= MAX_CARDS_A_FRAME:
        raise ValueError(text)
    return size


DRILL_OPTIONS = (
    DECKS,
    Option(
        "cards",
        "Cards a frame",
        Notation(f"a number from 1 to {MAX_CARDS_A_FRAME}, or a range such as 1-3", _frame_size),
        "1-3",
    ),
    Option("seconds", "Pace, in seconds a deck", Number(SECONDS.fastest, SECONDS.slowest), "30"),
    Option("delay", "Pace, in seconds a frame", Number(DELAY.fastest, DELAY.slowest), "1.5"),
    Option("checks", "Questions a deck; 0 asks only at the end", Number(0, MAX_CHECKS), "2"),
    SYSTEM,
    Option("show", "How cards appear", Choice(tuple(map(str, Display))), "emoji"),
    Option("aces", "Keep a side count of aces too", Choice(("on", "off")), "on"),
)


def changed(options: DrillOptions, values: Values) -> DrillOptions:
    paces = [Pace(values[unit.name], unit) for unit in PACE_UNITS if unit.name in values]
    if len(paces) > 1:
        raise BadInput("Give the pace once: seconds a deck, or delay a frame.")
    return replace(
        options,
        decks=values.get("decks", options.decks),
        cards=values.get("cards", options.cards),
        pace=paces[0] if paces else options.pace,
        checks=values.get("checks", options.checks),
        system=values.get("system", options.system),
        show=Display(values.get("show", options.show)),
        aces=values["aces"] == "on" if "aces" in values else options.aces,
    )
