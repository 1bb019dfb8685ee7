"""One counting system, or all of them side by side."""

from collections.abc import Sequence

from engine.analysis.ratings import Ratings
from engine.chat.buttons import command_button
from engine.chat.message import Message, block, bold, message, to_type
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp
from engine.counting.system import System
from engine.views.tags import start_of, tag_table
from engine.views.wording import count_name, plural


def one_system(system: System, decks: int, ratings: Ratings, ramp: Ramp, *, own: bool) -> Message:
    kind = "balanced" if system.balanced else "unbalanced"
    return message(
        (bold(system.name), f" · {kind} · {plural(decks, 'deck')}"),
        tag_table(system),
        start_of(system, decks),
        landmarks(system, decks),
        block(
            [
                f"{_rating(ratings.betting)} betting correlation",
                f"{_rating(ratings.playing)} playing efficiency",
                f"{_rating(ratings.insurance)} insurance correlation",
            ]
        ),
        f"{'Your' if own else 'A sensible'} bet ramp, by {count_name(system)}:",
        block(
            f"{when:<9} {plural(units, 'unit') if units else 'sit out'}"
            for when, units in ramp_rows(ramp)
        ),
        buttons=[
            [
                command_button("▶️ Drill it", f"drill system={system.key}"),
                command_button("Indices", f"indices {decks}D system={system.key}"),
            ],
            [
                command_button("Make it mine", f"settings system={system.key}"),
                command_button("All systems", "system"),
            ],
        ],
    )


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
        buttons=[[command_button(f"About {mine.name}", f"system {mine.key}")]],
    )


def landmarks(system: System, decks: int) -> str | None:
    """The running counts that an unbalanced system is played by."""
    if system.balanced:
        return None
    marks = [f"pivot {format_count(system.final_count(decks))}"]
    if decks in system.key_counts:
        marks.insert(0, f"key count {format_count(system.key_counts[decks])} (start raising)")
    elif system.key_counts:
        marks.append(f"I know of no published key count for {plural(decks, 'deck')}")
    if system.insure_at is not None:
        marks.insert(-1, f"insure from {format_count(system.insure_at)}")
    text = "; ".join(marks)
    return f"{'As published: ' + text if system.key_counts else text.capitalize()}."


def _rating(value: float) -> str:
    return f"{abs(value):.2f}" if round(value, 2) == 0 else f"{value:.2f}"


def ramp_rows(ramp: Ramp) -> list[tuple[str, float]]:
    """When, and how many units."""
    (_, least), *raises = ramp.steps
    first = f"below {format_count(raises[0][0])}" if raises else "always"
    return [(first, least), *((f"from {format_count(count)}", units) for count, units in raises)]
