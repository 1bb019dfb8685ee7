"""The options of `/drill`, most of which `/settings` shares."""

import re
from dataclasses import replace

from bot.options import DECKS, SYSTEM
from engine.blackjack.rules import Rules
from engine.chat.commands import Values
from engine.chat.options import Choice, Notation, Number, Option, WholeNumber
from engine.compete.shoes import RANKED_PLAYS
from engine.drills.options import FOCUS_RANKS, SLOWEST_RANKED, DrillOptions, Hands, Kind, Layout
from engine.errors import BadInput
from engine.players.drill_settings import (
    MAX_CARDS_A_FRAME,
    MAX_CHECKS,
    SECONDS_A_DECK,
    SECONDS_A_FRAME,
    Display,
    FrameSize,
    Pace,
)

PACE_UNITS = (SECONDS_A_DECK, SECONDS_A_FRAME)
_RANKED_COUNT = DrillOptions(2, FrameSize(3, 3), Pace(78, SECONDS_A_DECK), aces=False, ranked=True)
_RANKED_PLAYS = DrillOptions(Rules().decks, kind=Kind.STRATEGY, questions=RANKED_PLAYS, ranked=True)


def _frame_size(text: str) -> FrameSize:
    found = re.fullmatch(r"(\d)(?: ?(?:-|to) ?(\d))?", text)
    if not found:
        raise ValueError(text)
    size = FrameSize(int(found[1]), int(found[2] or found[1]))
    if not 1 <= size.fewest <= size.most <= MAX_CARDS_A_FRAME:
        raise ValueError(text)
    return size


def _focus(text: str) -> str:
    names = {name.casefold(): name for name in FOCUS_RANKS} | {"t": "tens"}
    if text.casefold() not in names:
        raise ValueError(text)
    return names[text.casefold()]


DRILL_OPTIONS = (
    DECKS,
    Option(
        "cards",
        "Cards a frame",
        Notation(f"a number from 1 to {MAX_CARDS_A_FRAME}, or a range such as 1-3", _frame_size),
        "1-3",
    ),
    Option(
        "seconds",
        "Pace, in seconds a deck",
        Number(SECONDS_A_DECK.fastest, SECONDS_A_DECK.slowest),
        "30",
    ),
    Option(
        "delay",
        "Pace, in seconds a frame",
        Number(SECONDS_A_FRAME.fastest, SECONDS_A_FRAME.slowest),
        "1.5",
    ),
    Option("checks", "Questions a deck; 0 asks only at the end", Number(0, MAX_CHECKS), "2"),
    SYSTEM,
    Option("show", "How cards appear", Choice.of(Display), "emoji"),
    Option("aces", "Keep a side count of aces too", Choice.of(("on", "off")), "on"),
)
KIND = Option("kind", "What to practise", Choice.of(Kind), "count")
# Those that are not saved as settings.
ONE_DRILL_OPTIONS = (
    Option("layout", "Cards alone, or whole rounds", Choice.of(Layout), "table"),
    Option("distract", "Ask something else between frames", Choice.of(("on", "off")), "on"),
    Option(
        "focus",
        "More of one rank, or of crossing zero",
        Notation("a rank, tens, pictures or zero", _focus, tuple(FOCUS_RANKS)),
        "7",
    ),
    Option(
        "mode",
        "Ranked has fixed settings, for the boards",
        Choice.of(("practice", "ranked")),
        "ranked",
    ),
    Option("hands", "For a strategy drill", Choice.of(Hands), "soft"),
    Option("questions", "How many, in a quiz", WholeNumber(1, 200), "40"),
)
_TAKEN = {
    **dict.fromkeys(Kind, ("decks", "questions")),
    Kind.COUNT: (
        *("decks", "cards", "seconds", "delay", "checks"),
        *("aces", "layout", "distract", "focus"),
    ),
    Kind.TAGS: ("decks",),
    Kind.STRATEGY: ("decks", "questions", "hands"),
}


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


def for_one_drill(saved: DrillOptions, rules: Rules, values: Values) -> DrillOptions:
    """A quiz is about the player's own game, so it takes its decks from there."""
    kind = Kind(values.get("kind", Kind.STRATEGY if "hands" in values else Kind.COUNT))
    if values.get("mode") == "ranked":
        return _ranked(saved, kind, values)
    for name in values.keys() - {"kind", "mode", "system", "show", *_TAKEN[kind]}:
        takes = ", ".join(("system", "show", *_TAKEN[kind]))
        raise BadInput(f"A {kind} drill has no {name} option. It takes {takes}.")
    layout = Layout(values.get("layout", Layout.CARDS))
    if layout is Layout.TABLE:
        if "focus" in values:
            raise BadInput("Whole rounds come from a real shoe, so they take no focus.")
        # A pace saved for single cards would be far too fast for a round.
        pace = Pace(saved.deck_seconds(saved.delay), SECONDS_A_DECK).scaled(1)
        saved = replace(saved, pace=pace)
    elif kind is not Kind.COUNT:
        saved = replace(saved, decks=1 if kind is Kind.DECK else rules.decks)
    return replace(
        changed(saved, values),
        kind=kind,
        layout=layout,
        distract=values.get("distract") == "on",
        focus=values.get("focus", ""),
        hands=Hands(values.get("hands", Hands.ALL)),
        questions=values.get("questions"),
    )


def _ranked(saved: DrillOptions, kind: Kind, values: Values) -> DrillOptions:
    if kind not in (Kind.COUNT, Kind.STRATEGY):
        raise BadInput("Only count and strategy drills can be ranked.")
    free = {"kind", "mode", "system", "show", *["seconds"] * (kind is Kind.COUNT)}
    for name in sorted(values.keys() - free):
        raise BadInput(f"A ranked run is the same for everyone, so it takes no {name}.")
    if values.get("seconds", 0) > SLOWEST_RANKED:
        raise BadInput(f"A ranked run takes at most {SLOWEST_RANKED} seconds a deck.")
    fixed = _RANKED_COUNT if kind is Kind.COUNT else _RANKED_PLAYS
    return changed(replace(fixed, system=saved.system, show=saved.show), values)
