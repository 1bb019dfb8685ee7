"""What the learner made of the game."""

from engine.analysis.learning import Learned, Study, Variant
from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.shorthand import packed, token_of
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, block, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection, HeatMap
from engine.chat.plots import Line, Panel, Plot, Stroke
from engine.lookups.views.game import grid_cell, legend_of, row_label
from engine.strategy.chart import ROWS, Kind, Row
from engine.text import large
from engine.wording.buttons import COURSE
from engine.wording.phrases import rules_line

_SURE_LEAD = 0.15  # of a bet
_NAMED = 6
_LEFT_OUT = (Row(Kind.HARD, 4), Row(Kind.HARD, 21), Row(Kind.SOFT, 21))  # no choice to learn


def heat_maps(it: Learned) -> Message:
    differing = sorted(it.differing, key=lambda each: each[0] not in it.study.variant.rows)
    named = [f"{row} v {printed(up)}" for row, up in differing[:_NAMED]]
    more = len(it.differing) - len(named)
    differences = ", ".join(named) + f" and {more} more of the cells shown" * bool(more)
    return message(
        bold("What it learned"),
        f"It differs from the exact chart on {differences}." if named else "It is the exact chart.",
        "To study from, use /chart." if named else None,
        picture=HeatMap(_grid(it)),
    )


def text_grid(it: Learned) -> Message:
    return message(
        block(str(_grid(it)).splitlines()),
        "* differs from the exact chart" if it.differing else None,
    )


def summary(it: Learned, name: Text) -> Message:
    study = it.study
    scope = ", counting totals of 12 to 21" * (study.variant is Variant.HIT_STAND)
    game = "casino blackjack" if study.variant is Variant.CASINO else "hit-or-stand blackjack"
    line = f"learn game={study.variant} rules={packed(study.rules)}"
    other = next(each for each in Variant if each is not study.variant)
    return message(
        (bold("A program taught itself"), name),
        f"Told only what it won or lost, it played {large(study.episodes)} "
        f"hand{'s' * (study.episodes > 1)} of {game}.",
        f"It now makes the chart's play in {it.agreeing} of {study.variant.cells} cases{scope}.",
        f"Its strategy {_makes(it.ev)} of each bet, and the exact chart {_makes(it.ev_chart)}.",
        "",
        f"{_rules(study)}; epsilon {study.epsilon:g}, seed {study.seed}",
        "Looking for lessons yourself? Take the course.",
        picture=_curve(it),
        buttons=[
            [
                command_button("10× the hands", f"{line} episodes={large(10 * study.episodes)}"),
                command_button(f"Try {other}", f"learn game={other}"),
            ],
            [COURSE],
        ],
    )


def _rules(study: Study) -> str:
    if study.variant is Variant.CASINO:
        return rules_line(study.rules)
    bearing = ("decks", "hits_soft_17", "peek", "blackjack_pays")
    return f"Rules: {' '.join(token_of(study.rules, rule) for rule in bearing)}"


def _makes(ev: float) -> str:
    return f"{'wins' if ev > 0 else 'loses'} {abs(ev):.3%}"


def _grid(it: Learned) -> Grid:
    differing = set(it.differing)
    rows = dict.fromkeys([*it.study.variant.rows, *ROWS])

    def cell(row: Row, up: int) -> GridCell:
        plain = grid_cell(it.policy.cells[row, up])
        strength = min(it.lead(row, up) / _SURE_LEAD, 1)
        return GridCell(plain.text, plain.action, strength, (row, up) in differing)

    def section(kind: Kind) -> GridSection:
        shown = [r for r in rows if r.kind is kind and (r not in _LEFT_OUT or r in marked_rows)]
        shown.sort(key=lambda row: row.number if kind is not Kind.PAIR else 0)
        return GridSection(
            kind.title(), tuple((row_label(r), tuple(cell(r, up) for up in UPCARDS)) for r in shown)
        )

    marked_rows = {row for row, _ in differing}
    return Grid(
        "What it learned",
        "Paler is a closer call. A box differs from the exact chart.",
        tuple(map(printed, UPCARDS)),
        tuple(map(section, Kind)),
        legend_of(it.policy),
    )


def _curve(it: Learned) -> Plot:
    xs = tuple(episodes for episodes, _ in it.curve)
    marks = (
        Line(xs, tuple(100 * ev for _, ev in it.curve), Stroke.DOTTED, "the learner"),
        Line(xs, (100 * it.ev_chart,) * len(xs), Stroke.GUIDE, "the exact chart"),
    )
    text = "\n".join(f"{ev:+8.2%} after {episodes:,}" for episodes, ev in it.curve)
    return Plot("The learning curve", "Hands played", (Panel("Exact EV, %", marks),), text, True)
