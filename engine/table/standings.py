"""Ranks a table's players, by the chips that they have won and by their skill."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from engine.table.player import Player


class Standing(NamedTuple):
    """A player and their place, from 1. Those who tie share a place."""

    place: int
    player: Player


def by_chips(players: Collection[Player]) -> list[Standing]:
    return _ranked(players, score_of=lambda player: player.net)


def by_skill(players: Collection[Player]) -> list[Standing]:
    """Ranks those of the players who have made any decision."""
    graded = [player for player in players if player.scorecard.in_all.asked]
    return _ranked(graded, score_of=lambda player: player.scorecard.skill)


def _ranked(players: Collection[Player], score_of: Callable[[Player], float]) -> list[Standing]:
    standings = []
    for player in sorted(players, key=score_of, reverse=True):
        ahead = [other for other in players if score_of(other) > score_of(player)]
        standings.append(Standing(place=len(ahead) + 1, player=player))
    return standings
