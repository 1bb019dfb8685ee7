"""A person's progress: over time, on the chart, and skill by skill."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.blackjack.cards import UPCARDS, printed
from engine.boards.entries import proven_accuracy
from engine.chat.buttons import command_button
from engine.chat.message import Message, Text, bold, message
from engine.chat.pictures import Grid, GridCell, GridSection, HeatMap
from engine.chat.plots import Line, Panel, Plot, Stroke
from engine.coaching.history import PastDrill
from engine.coaching.own_edge.flaws import Played
from engine.coaching.reviews.views import REVIEW
from engine.coaching.stats.store import RECENT_ANSWERS, Statistics
from engine.drills.summary import Afterword
from engine.drills.topics import Topic
from engine.lookups.views.game import grid_cell, legend_of, row_label
from engine.strategy.chart import ROWS, Chart, Kind, Row
from engine.wording.buttons import COURSE, DRILL, LEADERBOARD
from engine.wording.phrases import plural, score, seconds

# Each with the kind of drill that trains it.
SKILLS = {
    Topic.TAG: ("tags", "tags"),
    Topic.COUNT: ("keeping the count", "count"),
    Topic.ACES: ("the ace side count", "count aces=on"),
    Topic.DECK: ("counting down a deck", "deck"),
    Topic.TRAY: ("judging decks left", "tray"),
    Topic.TRUE_COUNT: ("the true count", "truecount"),
    Topic.LANDMARK: ("key count and pivot", "tray"),
    Topic.BET: ("betting", "bet"),
    Topic.PLAY: ("playing the hand", "strategy"),
    Topic.INDEX: ("indices", "index"),
    Topic.INSURANCE: ("insurance", "index"),
}
_FEWEST_TO_JUDGE = 5
_NAMED = 5

Skills = Mapping[Topic, tuple[int, int]]


def statistics(
    stats: Statistics, skills: Skills, drills: Sequence[PastDrill], coach: Afterword, name: Text
) -> Message:
    title = (bold("📈 Your stats"), name)
    if not stats.asked and not skills:
        return message(
            title, "Nothing yet. Answer one question to begin.", buttons=[[DRILL, COURSE]]
        )
    records, weakest = {"live": stats.best_live, "clip": stats.best_clip}, _weakest(skills)
    return message(
        title,
        f"{plural(stats.drills, 'drill')}: {score(stats.right, stats.asked)}"
        if stats.asked
        else None,
        f"Lately: {score(stats.recent_right, RECENT_ANSWERS)}"
        if stats.asked > RECENT_ANSWERS
        else None,
        f"Answer time: {seconds(stats.answer_seconds)} on average"
        if stats.answer_seconds is not None
        else None,
        *(
            f"Fastest {kind} drill with no slip or pause: {seconds(pace)} a deck"
            for kind, pace in records.items()
            if pace
        ),
        ("Weakest skill: ", bold(SKILLS[weakest][0]), f", lately {score(*skills[weakest])}")
        if weakest
        else None,
        *coach.lines,
        picture=_over_time(drills) if drills else None,
        buttons=[
            [command_button("Practise that", f"drill {SKILLS[weakest][1]}")] if weakest else [],
            coach.buttons,
            [DRILL, LEADERBOARD],
        ],
    )


def errors_on_chart(plays: Sequence[Played], chart: Chart, name: Text) -> Message:
    wrong = Counter(play.cell for play in plays if play.wrong)

    def cell(row: Row, up: int) -> GridCell:
        plain, times = grid_cell(chart.cells[row, up]), wrong[row, up]
        text = f"{plain.text} {times}" if times else plain.text
        return replace(plain, text=text, strength=float(bool(times)), marked=bool(times))

    def section(kind: Kind) -> GridSection:
        missed = {row for row, _ in wrong}
        rows = [
            r
            for r in ROWS
            if r.kind is kind and (r in missed or kind is not Kind.HARD or 7 < r.number < 18)
        ]
        cells = ((row_label(row), tuple(cell(row, up) for up in UPCARDS)) for row in rows)
        return GridSection(kind.title(), tuple(cells))

    subtitle = "Boxed: the chart's play, and how often you missed it"
    columns, sections = tuple(map(printed, UPCARDS)), tuple(map(section, Kind))
    worst = [f"{row} v {printed(up)} ({n}×)" for (row, up), n in wrong.most_common(_NAMED)]
    return message(
        (bold(f"{plural(wrong.total(), 'error')} in your last {plural(len(plays), 'play')}"), name),
        f"Most often: {', '.join(worst)}.",
        picture=HeatMap(Grid("Your errors", subtitle, columns, sections, legend_of(chart))),
        buttons=[[REVIEW]],
    )


def _weakest(skills: Skills) -> Topic | None:
    """By the error rate that is proven, so that one slip in five answers is not the worst."""
    weak = {
        topic: proven_accuracy(asked - right, asked)
        for topic, (right, asked) in skills.items()
        if topic in SKILLS and asked >= _FEWEST_TO_JUDGE and right < asked
    }
    return max(weak, key=weak.__getitem__, default=None)


def _over_time(drills: Sequence[PastDrill]) -> Plot:
    numbered = list(enumerate(drills, start=1))

    def pace(label: str, stroke: Stroke, *, clips: bool) -> list[Line]:
        points = {n: each.deck_seconds for n, each in numbered if each.clips == clips}
        return [Line(tuple(points), tuple(points.values()), stroke, label)] if points else []

    paces = (*pace("live", Stroke.DOTTED, clips=False), *pace("clip", Stroke.SECOND, clips=True))
    shares = tuple(100 * each.right / each.asked for each in drills)
    slowest = max(each.deck_seconds for each in drills)
    latest = ", ".join(f"{it.deck_seconds:.0f} s {it.right}/{it.asked}" for it in drills[-_NAMED:])
    return Plot(
        "Your counting drills",
        "Drill, from old to new",
        (
            Panel("Seconds a deck", paces, limits=(0, 1.15 * slowest)),
            Panel(
                "Right, %",
                (Line(tuple(n for n, _ in numbered), shares, Stroke.DOTTED),),
                limits=(-5, 105),
            ),
        ),
        f"Latest drills, by pace and answers right: {latest}",
    )
