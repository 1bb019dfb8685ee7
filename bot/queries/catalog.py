"""Every query that people can type."""

from bot.queries import deal, game, hand, indices, system

QUERIES = (hand.HAND, game.CHART, indices.INDICES, game.EDGE, system.SYSTEM, deal.DEAL)
