"""`/chart` and `/edge`."""

from bot.options import RULES
from bot.queries.query import Answer, Query, Request
from engine.analysis.edge import edge_of
from engine.analysis.jobs import game_of
from engine.blackjack.cards import ACE, UPCARDS, letter
from engine.blackjack.shorthand import shorthand, token_of
from engine.chat.commands import Command
from engine.chat.options import Choice, Option
from engine.lookups.views import game as views
from engine.strategy.chart import Chart, Kind


def chart_json(chart: Chart) -> dict[str, object]:
    rows = sorted({row for row, _ in chart.cells}, key=lambda row: (row.number == ACE, row.number))
    return {
        kind.value: {
            letter(row.number) if kind is Kind.PAIR else str(row.number): [
                chart.cells[row, up] for up in UPCARDS
            ]
            for row in rows
            if row.kind is kind
        }
        for kind in Kind
    }


async def _chart(request: Request) -> Answer:
    rules = request.rules
    chart = (await game_of(request.compute, rules)).chart
    return Answer(
        views.chart(chart, rules, as_text=request.values.get("show") == "text"),
        {"rules": shorthand(rules), **chart_json(chart)},
        views.chart_grid(chart, rules),
    )


async def _edge(request: Request) -> Answer:
    edge = await edge_of(request.compute, request.rules)
    return Answer(
        views.edge(edge),
        {
            "rules": shorthand(edge.rules),
            "ev": edge.game.ev,
            "ev_chart": edge.game.ev_chart,
            "effects": {token_of(edge.rules, rule): ev for rule, ev in edge.effects.items()},
        },
    )


_SHOW = Option("show", "A picture, or text", Choice.of(("image", "text")), "text")

CHART = Query(Command("chart", "Basic strategy for any rules", (RULES, _SHOW)), _chart, draws=True)
EDGE = Query(Command("edge", "The house edge, rule by rule", (RULES,)), _edge)
