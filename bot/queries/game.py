"""`/chart` gives a game's basic strategy, and `/edge` gives its house edge."""

from dataclasses import dataclass, replace

from bot.options import RULES
from bot.queries.indices import IndexSetOptions, chart_with_indices
from bot.queries.query import Answer, Json, Query, Request
from engine.analysis.edge import Edge, edge_of
from engine.analysis.index_sets import is_chart_alone
from engine.analysis.jobs import game_of
from engine.blackjack.cards import ACE, UPCARDS, letter
from engine.blackjack.shorthand import NO_CHANGES, RuleChanges, shorthand, with_changes
from engine.chat.options import Choice, Options, option, shared_option
from engine.lookups.views import game as views
from engine.strategy.chart import Cell, Chart, Kind, Row


@dataclass(frozen=True, slots=True)
class GameOptions(Options):
    """The options of a command that takes only a game."""

    rules: RuleChanges = shared_option(RULES, default=NO_CHANGES)


@dataclass(frozen=True, slots=True)
class _ChartOptions(IndexSetOptions):
    as_text: bool = option(
        "A picture, or text",
        Choice({"image": False, "text": True}),
        name="show",
        example="text",
        default=False,
    )


async def _chart(request: Request, options: _ChartOptions) -> Answer:
    rules = with_changes(request.profile.rules, options.rules)
    game = await game_of(request.compute, rules)
    asks_for_indices = options.indices or options.system or options.rounding
    if asks_for_indices and not is_chart_alone(options.indices):
        answer = await chart_with_indices(request, options, as_text=options.as_text)
    else:
        answer = Answer(
            message=views.chart(game.chart, rules, as_text=options.as_text),
            json={"rules": shorthand(rules)},
            picture=views.chart_grid(game.chart, rules),
        )
    answer = replace(answer, json={**answer.json, **chart_json(game.chart)})
    return answer.saying_what_was_assumed(options.rules, rules)


def chart_json(chart: Chart) -> Json:
    """Returns a chart by kind of hand and then by row. A row has a cell for each upcard."""
    return {kind.value: _section_json(chart, kind) for kind in Kind}


def _section_json(chart: Chart, kind: Kind) -> dict[str, list[Cell]]:
    numbers = {row.number for row, _ in chart.cells if row.kind is kind}
    section = {}
    for number in sorted(numbers, key=_ace_last):
        label = letter(number) if kind is Kind.PAIR else str(number)
        section[label] = [chart.cells[Row(kind, number), up] for up in UPCARDS]
    return section


def _ace_last(number: int) -> float:
    return float("inf") if number == ACE else number


async def _edge(request: Request, options: GameOptions) -> Answer:
    edge = await edge_of(request.compute, with_changes(request.profile.rules, options.rules))
    answer = Answer(message=views.edge(edge), json=_edge_json(edge))
    return answer.saying_what_was_assumed(options.rules, edge.rules)


def _edge_json(edge: Edge) -> Json:
    return {
        "rules": shorthand(edge.rules),
        "ev": edge.game.ev,
        "ev_chart": edge.game.ev_chart,
        "effects": {
            rule.variant_in(edge.rules).token: effect for rule, effect in edge.rule_effects.items()
        },
    }


CHART = Query(
    name="chart",
    summary="Basic strategy for any rules",
    options=_ChartOptions,
    answer=_chart,
    draws_a_picture=True,
)
EDGE = Query(name="edge", summary="The house edge, rule by rule", options=GameOptions, answer=_edge)
