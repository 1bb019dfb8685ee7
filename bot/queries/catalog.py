"""Every query that people can type."""

from bot.queries import bankroll, deal, game, hand, indices, learn, runs, simulate, system

QUERIES = (
    *(hand.HAND, game.CHART, indices.INDICES, game.EDGE, system.SYSTEM, deal.DEAL),
    *(simulate.SIMULATE, bankroll.BANKROLL, runs.RUNS, learn.LEARN),
)
