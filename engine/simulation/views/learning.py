"""Shows the strategy that the learner taught itself, beside the exact chart."""

from dataclasses import replace

from engine.analysis.learning import Learned, Study, Variant
from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.rulebook import BLACKJACK_PAYS, DECKS, HOLE_CARD, SOFT_17
from engine.blackjack.shorthand import packed, shorthand
from engine.chat.buttons import command_button
from engine.chat.message import Button, Message, Text, block, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection, HeatMap
from engine.chat.plots import Line, Panel, Plot, Stroke
from engine.lookups.views.game import grid_cell, legend_of, row_label
from engine.simulation.learned_chart import rows_to_show, scored_first, sureness
from engine.strategy.chart import Kind, Row
from engine.text import large
from engine.wording.buttons import COURSE, GLOSSARY, HOME
from engine.wording.phrases import rules_line

_MOST_CELLS_NAMED = 6
# The other rules are about doubles, splits, surrender and the cut card, which hit-stand lacks.
_RULES_OF_HIT_STAND = (DECKS, SOFT_17, HOLE_CARD, BLACKJACK_PAYS)


def heat_maps(learned: Learned) -> Message:
    """Shows the learned chart in shades, and names the first cells in which it is wrong."""
    lines: list[Text] = [bold("What it learned")]
    if learned.differing:
        lines.append(f"It differs from the exact chart on {_differing_cells(learned)}.")
        lines.append("To study from, use /chart.")
    else:
        lines.append("It is the exact chart.")
    return message(*lines, picture=HeatMap(_grid(learned)))


def text_grid(learned: Learned) -> Message:
    """Shows the learned chart as text."""
    footnote = "* differs from the exact chart" if learned.differing else None
    return message(block(str(_grid(learned)).splitlines()), footnote)


def summary(learned: Learned, name_tag: Text) -> Message:
    """Says how close the learner came to the exact chart, and plots how it got there."""
    study = learned.study
    if study.variant is Variant.CASINO:
        game = "casino blackjack"
        scope = ""
        rules = rules_line(study.rules)
    else:
        game = "hit-or-stand blackjack"
        scope = ", counting totals of 12 to 21"
        rules = f"Rules: {shorthand(study.rules, only=_RULES_OF_HIT_STAND)}"
    hands = "1 hand" if study.episodes == 1 else f"{large(study.episodes)} hands"

    return message(
        (bold("A program taught itself"), name_tag),
        f"Told only what it won or lost, it played {hands} of {game}.",
        f"It now makes the chart's play in {learned.agreeing} "
        f"of {study.variant.cells} cases{scope}.",
        f"Its strategy {_wins_or_loses(learned.ev)} of each bet, "
        f"and the exact chart {_wins_or_loses(learned.ev_chart)}.",
        "",
        f"{rules}; epsilon {study.epsilon:g}, seed {study.seed}",
        "Looking for lessons yourself? Take the course.",
        picture=_learning_curve(learned),
        buttons=[_other_studies(study), [COURSE, GLOSSARY, HOME]],
    )


def _differing_cells(learned: Learned) -> str:
    cells = scored_first(learned.study.variant, learned.differing)
    text = ", ".join(f"{row} v {printed(upcard)}" for row, upcard in cells[:_MOST_CELLS_NAMED])
    if len(cells) > _MOST_CELLS_NAMED:
        text += f" and {len(cells) - _MOST_CELLS_NAMED} more of the cells shown"
    return text


def _wins_or_loses(ev: float) -> str:
    verb = "wins" if ev > 0 else "loses"
    return f"{verb} {abs(ev):.3%}"


def _other_studies(study: Study) -> list[Button]:
    """Offers the same game with more hands, and the other game."""
    same_game = f"learn game={study.variant} rules={packed(study.rules)}"
    other_variant = Variant.HIT_STAND if study.variant is Variant.CASINO else Variant.CASINO
    return [
        command_button("10× the hands", f"{same_game} episodes={large(10 * study.episodes)}"),
        command_button(f"Try {other_variant}", f"learn game={other_variant}"),
    ]


def _grid(learned: Learned) -> Grid:
    differing = set(learned.differing)
    differing_rows = {row for row, _ in differing}

    def cell(row: Row, upcard: int) -> GridCell:
        return replace(
            grid_cell(learned.policy.cells[row, upcard]),
            strength=sureness(learned.lead(row, upcard)),
            marked=(row, upcard) in differing,
        )

    def section(kind: Kind) -> GridSection:
        labelled_rows = [
            (row_label(row), tuple(cell(row, upcard) for upcard in UPCARDS))
            for row in rows_to_show(learned.study.variant, kind, differing_rows)
        ]
        return GridSection(name=kind.title(), rows=tuple(labelled_rows))

    return Grid(
        title="What it learned",
        subtitle="Paler is a closer call. A box differs from the exact chart.",
        columns=tuple(printed(upcard) for upcard in UPCARDS),
        sections=tuple(section(kind) for kind in Kind),
        legend=legend_of(learned.policy),
    )


def _learning_curve(learned: Learned) -> Plot:
    hands_played = tuple(episodes for episodes, _ in learned.curve)
    learner = Line(
        xs=hands_played,
        ys=tuple(100 * ev for _, ev in learned.curve),
        stroke=Stroke.DOTTED,
        label="the learner",
    )
    exact_chart = Line(
        xs=hands_played,
        ys=tuple(100 * learned.ev_chart for _ in hands_played),
        stroke=Stroke.GUIDE,
        label="the exact chart",
    )
    return Plot(
        title="The learning curve",
        x_label="Hands played",
        panels=(Panel("Exact EV, %", marks=(learner, exact_chart)),),
        text="\n".join(f"{ev:+8.2%} after {episodes:,}" for episodes, ev in learned.curve),
        log_x=True,
    )
