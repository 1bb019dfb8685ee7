"""The list of queries that people can type, in the order of a chat's menu."""

from typing import Any

from bot.queries import (
    bankroll,
    deal,
    game,
    hand,
    indices,
    learn,
    plan,
    plans,
    runs,
    simulate,
    system,
)
from bot.queries.query import Query

QUERIES: tuple[Query[Any], ...] = (
    hand.HAND,
    game.CHART,
    indices.INDICES,
    game.EDGE,
    system.SYSTEM,
    deal.DEAL,
    plan.PLAN_A_TRIP,
    plans.PLANS,
    simulate.SIMULATE,
    bankroll.BANKROLL,
    runs.RUNS,
    learn.LEARN,
)
