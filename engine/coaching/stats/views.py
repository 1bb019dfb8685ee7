"""A player's progress: over time, skill by skill, and on the chart."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.blackjack.cards import UPCARDS, printed
from engine.chat.buttons import command_button
from engine.chat.message import Message, Row, Text, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection, HeatMap
from engine.chat.plots import Line, Panel, Plot, Stroke
from engine.coaching.own_edge.flaws import ChartCell, PastPlay
from engine.coaching.stats.progress import (
    LATEST_ANSWERS,
    PastDrill,
    Score,
    TableTotals,
    Totals,
    weakest_skill,
)
from engine.drills.policy import Afterword
from engine.drills.steps import Skill
from engine.lookups.views.game import grid_cell, legend_of, row_label
from engine.strategy.chart import ROWS, Chart, Kind
from engine.wording.buttons import COURSE, DRILL, HOME, LEADERBOARD, REVIEW
from engine.wording.phrases import plural, score, seconds

_MOST_NAMED = 5
# The other hard totals have the same play everywhere, and are shown only once one is missed.
_HARD_TOTALS_SHOWN = range(8, 18)
_HEADROOM = 1.15  # of the plot, over its slowest drill
_PERCENT_AXIS = (-5, 105)


def statistics(
    totals: Totals,
    tables: TableTotals,
    skills: Mapping[Skill, Score],
    drills: Sequence[PastDrill],
    coach: Afterword,
    name_tag: Text,
) -> Message:
    title = (bold("📈 Your stats"), name_tag)
    if not totals.score.asked and not tables.rounds and not skills:
        nothing = "Nothing yet. Answer one question to begin."
        return message(title, nothing, buttons=[[DRILL, COURSE], [HOME]])

    lines: list[Text] = [title, *_total_lines(totals), *_table_lines(tables)]
    rows: list[Row] = []
    if weakest := weakest_skill(skills):
        lately = score(skills[weakest].right, skills[weakest].asked)
        lines.append(("Weakest skill: ", bold(weakest.name), f", lately {lately}"))
        rows.append([command_button("Practise that", f"drill {weakest.drill_arguments}")])
    return message(
        *lines,
        *coach.lines,
        picture=_over_time(drills) if drills else None,
        buttons=[*rows, coach.buttons, [DRILL, LEADERBOARD], [HOME]],
    )


def _total_lines(totals: Totals) -> list[str]:
    lines = []
    if totals.score.asked:
        overall = score(totals.score.right, totals.score.asked)
        lines.append(f"{plural(totals.drills, 'drill')}: {overall}")
    if totals.score.asked > LATEST_ANSWERS:
        lines.append(f"Lately: {score(totals.right_of_the_latest, LATEST_ANSWERS)}")
    if totals.mean_answer_seconds is not None:
        lines.append(f"Answer time: {seconds(totals.mean_answer_seconds)} on average")
    for how_shown, pace in ("live", totals.fastest_live), ("clip", totals.fastest_clip):
        if pace:
            lines.append(f"Fastest {how_shown} drill with no slip or pause: {seconds(pace)} a deck")
    return lines


def _table_lines(tables: TableTotals) -> list[str]:
    if not tables.rounds:
        return []
    lines = [f"{plural(tables.rounds, 'round')} of blackjack"]
    for name, each in ("Plays", tables.plays), ("Bets", tables.bets), ("Counts", tables.counts):
        if each.asked:
            lines.append(f"• {name}: {score(each.right, each.asked)}")
    return lines


def _over_time(drills: Sequence[PastDrill]) -> Plot:
    """Plots pace above accuracy. Live drills and clips have a line each."""
    by_number = dict(enumerate(drills, start=1))
    live = {number: drill for number, drill in by_number.items() if not drill.in_clips}
    clips = {number: drill for number, drill in by_number.items() if drill.in_clips}
    pace_lines = []
    if live:
        pace_lines.append(_pace_line(live, Stroke.DOTTED, "live"))
    if clips:
        pace_lines.append(_pace_line(clips, Stroke.SECOND, "clip"))
    slowest = max(drill.deck_seconds for drill in drills)
    percents = tuple(100 * drill.score.right / drill.score.asked for drill in drills)
    accuracy_line = Line(tuple(by_number), percents, Stroke.DOTTED)
    latest = ", ".join(
        f"{drill.deck_seconds:.0f} s {drill.score.right}/{drill.score.asked}"
        for drill in drills[-_MOST_NAMED:]
    )
    return Plot(
        title="Your counting drills",
        x_label="Drill, from old to new",
        panels=(
            Panel("Seconds a deck", tuple(pace_lines), limits=(0, _HEADROOM * slowest)),
            Panel("Right, %", (accuracy_line,), limits=_PERCENT_AXIS),
        ),
        text=f"Latest drills, by pace and answers right: {latest}",
    )


def _pace_line(by_number: Mapping[int, PastDrill], stroke: Stroke, label: str) -> Line:
    paces = tuple(drill.deck_seconds for drill in by_number.values())
    return Line(tuple(by_number), paces, stroke, label)


def errors_on_chart(plays: Sequence[PastPlay], chart: Chart, name_tag: Text) -> Message:
    """The chart, with a box on each cell that was played wrongly."""
    misses = Counter(play.cell for play in plays if play.wrong_action)
    grid = Grid(
        title="Your errors",
        subtitle="Boxed: the chart's play, and how often you missed it",
        columns=tuple(map(printed, UPCARDS)),
        sections=tuple(_section(kind, chart, misses) for kind in Kind),
        legend=legend_of(chart),
    )
    worst = [
        f"{row} v {printed(up)} ({times}×)" for (row, up), times in misses.most_common(_MOST_NAMED)
    ]
    heading = f"{plural(misses.total(), 'error')} in your last {plural(len(plays), 'play')}"
    return message(
        (bold(heading), name_tag),
        f"Most often: {', '.join(worst)}.",
        picture=HeatMap(grid),
        buttons=[[REVIEW]],
    )


def _section(kind: Kind, chart: Chart, misses: Counter[ChartCell]) -> GridSection:
    missed_rows = {row for row, _ in misses}
    rows = []
    for row in ROWS:
        is_obvious = row.kind is Kind.HARD and row.number not in _HARD_TOTALS_SHOWN
        if row.kind is kind and (row in missed_rows or not is_obvious):
            cells = (_marked(grid_cell(chart.cells[row, up]), misses[row, up]) for up in UPCARDS)
            rows.append((row_label(row), tuple(cells)))
    return GridSection(kind.title(), tuple(rows))


def _marked(cell: GridCell, times_missed: int) -> GridCell:
    if not times_missed:
        return replace(cell, strength=0)
    return replace(cell, text=f"{cell.text} {times_missed}", marked=True)
