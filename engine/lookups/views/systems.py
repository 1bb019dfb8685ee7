"""One counting system, or all of them side by side."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass

from engine.analysis.ratings import Ratings
from engine.blackjack.cards import DECK_SIZE
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Span, Text, block, bold, message, quoted, to_type
from engine.counting.catalog import HI_LO
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp
from engine.counting.system import System
from engine.wording.buttons import MY_SYSTEMS
from engine.wording.phrases import count_name, plural, system_title
from engine.wording.tags import start_of, tag_table


@dataclass(frozen=True, slots=True)
class Sheet:
    system: System
    decks: int
    ratings: Ratings
    hi_lo: Ratings
    ramp: Ramp
    own_ramp: bool
    asked: tuple[float, int] | None = None  # a running count and the cards left


@dataclass(frozen=True, slots=True)
class Standing:
    """What a system is to the person who is looking at it."""

    is_new: bool = False
    in_use: bool = False
    theirs: bool = False
    shared: bool | None = None  # None outside a group


def one_system(sheet: Sheet, standing: Standing) -> Message:
    system, decks = sheet.system, sheet.decks
    kind = "balanced" if system.balanced else "unbalanced"
    return message(
        "Saved, and it's your system now. Here is how I read it:" if standing.is_new else None,
        (system_title(system), f" · {kind} · {plural(decks, 'deck')}"),
        tag_table(system),
        start_of(system, decks),
        landmarks(system, decks),
        _ratings(sheet),
        "⚠️ This count falls as the shoe gets better. Are its signs the right way round?"
        if sheet.ratings.betting < 0
        else None,
        *_extras(sheet),
        f"{'Your' if sheet.own_ramp else 'A sensible'} bet ramp, by {count_name(system)}:",
        ramp_lines(sheet.ramp),
        buttons=_buttons(system, decks, standing),
    )


def _ratings(sheet: Sheet) -> Span:
    names = ("betting correlation", "playing efficiency", "insurance correlation")
    return block(
        f"{_rating(its)} {name}" + f" (Hi-Lo {_rating(usual)})" * (sheet.system != HI_LO)
        for name, its, usual in zip(
            names, astuple(sheet.ratings), astuple(sheet.hi_lo), strict=True
        )
    )


def _extras(sheet: Sheet) -> Iterator[Text]:
    system, cards = sheet.system, sheet.decks * DECK_SIZE
    if system.ace_side_count:
        yield "With a side count of aces."
    if system.own_indices:
        yield f"With {plural(len(system.own_indices.split(', ')), 'index play')} of its own."
    if it := system.conditions:
        units = it.units(cards)
        yield "The shoe's condition off the top, and with one unit left:"
        signs = {"≥": (it.very_rich, it.rich), "≤": (it.poor, it.very_poor)}
        lines = [
            f"{mark.label:<6} {sign}"
            + "".join(f" {format_count(mark.at(n)):>4}" for n in (units, 1))
            for sign, both in signs.items()
            for mark in both
        ]
        yield block([*lines[:2], it.normal, *lines[2:]])
    if sheet.asked:
        count, left = sheet.asked
        label = quoted(it.label(count, left)) if it else "this system names no conditions"
        yield (f"At {format_count(count)} with {plural(left, 'card')} left: ", label, ".")


def _buttons(system: System, decks: int, standing: Standing) -> list[list[Button]]:
    def action(name: str) -> Button:
        return command_button(name.title(), f"system {system.key} action={name}")

    sharing = [action("unshare" if standing.shared else "share")] * (standing.shared is not None)
    return [
        [
            command_button("▶️ Drill it", f"drill system={system.key}"),
            command_button("Indices", f"indices {decks}D system={system.key}"),
            command_button("Simulate", f"simulate system={system.key}"),
        ],
        [
            *[command_button("Make it mine", f"settings system={system.key}")]
            * (not standing.in_use),
            command_button("All systems", "system"),
        ],
        [action("export"), *[*sharing, action("delete")] * standing.theirs],
    ]


def all_systems(rated: Sequence[tuple[System, Ratings]], mine: System) -> Message:
    width = max(len(system.name) for system, _ in rated)
    rows = [
        f"{system.name + '*' * (not system.balanced):<{width}} "
        + " ".join(_rating(each)[1:] for each in (it.betting, it.playing, it.insurance))
        for system, it in rated
    ]
    return message(
        bold("Counting systems"),
        block([f"{'':<{width}}  BC  PE  IC", *rows]),
        "How well each one guides bets (BC), plays (PE) and insurance (IC). Higher is better.",
        "* Unbalanced: needs no true count.",
        ("For one system's tags: ", to_type("/system name=zen")),
        buttons=[[command_button(f"About {mine.name}", f"system {mine.key}"), MY_SYSTEMS]],
    )


def landmarks(system: System, decks: int) -> str | None:
    """The running counts that an unbalanced system is played by."""
    if system.balanced:
        return None
    marks = [f"pivot {format_count(system.final_count(decks))}"]
    if decks in system.key_counts:
        marks.insert(0, f"key count {format_count(system.key_counts[decks])} (start raising)")
    elif system.key_counts:
        kind = "key count" if system.is_own else "published key count"
        marks.append(f"I know of no {kind} for {plural(decks, 'deck')}")
    if system.insure_at is not None:
        marks.insert(-1, f"insure from {format_count(system.insure_at)}")
    text = "; ".join(marks)
    published = system.key_counts and not system.is_own
    return f"As published: {text}." if published else f"{text[0].upper()}{text[1:]}."


def _rating(value: float) -> str:
    return f"{abs(value):.2f}" if round(value, 2) == 0 else f"{value:.2f}"


def ramp_rows(ramp: Ramp) -> list[tuple[str, float]]:
    """When, and how many units."""
    (_, least), *raises = ramp.steps
    first = f"below {format_count(raises[0][0])}" if raises else "always"
    return [(first, least), *((f"from {format_count(count)}", units) for count, units in raises)]


def ramp_lines(ramp: Ramp) -> Span:
    rows = ramp_rows(ramp)
    return block(f"{when:<9} {plural(n, 'unit') if n else 'sit out'}" for when, n in rows)
