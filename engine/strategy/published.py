"""Don Schlesinger's Illustrious 18 and Fab 4 (Blackjack Attack), as listed by Wizard of Odds.

Other printings differ by one point on 16 v 9, 12 v 2, 12 v 5, 9 v 7, 10 v A, T,T v 6 and
surrendering 15 v A.
"""

from dataclasses import replace

from engine.blackjack.hand import Action
from engine.blackjack.rules import HoleCard, Rules, Surrender
from engine.counting.catalog import HI_LO
from engine.counting.system import System
from engine.strategy.index_notation import read_indices
from engine.strategy.indices import Index, Indices, Source

SCOPE = "Hi-Lo with 4 to 8 decks, S17, a peek or OBO, and no early surrender"
_FEWEST_DECKS = 4

_HI_LO = read_indices(
    """insurance 3; 16 v T stand 0; 15 v T stand 4; T,T v 5 split 5; T,T v 6 split 4;
    10 v T double 4; 12 v 3 stand 2; 12 v 2 stand 3; 11 v A double 1; 9 v 2 double 1;
    10 v A double 4; 9 v 7 double 3; 16 v 9 stand 5; 13 v 2 stand -1; 12 v 4 stand 0;
    12 v 5 stand -2; 12 v 6 stand -1; 13 v 3 stand -2;
    14 v T surrender 3; 15 v T surrender 0; 15 v 9 surrender 2; 15 v A surrender 1""",
    Source.PUBLISHED,
)


def published_indices(system: System, rules: Rules) -> Indices | None:
    """Returns the published indices whose plays `rules` allow, or None outside their `SCOPE`."""
    game_fits = (
        rules.decks >= _FEWEST_DECKS
        and not rules.hits_soft_17
        and rules.hole_card is not HoleCard.NONE
        and rules.surrender in (Surrender.NONE, Surrender.LATE)
    )
    if not game_fits or not system.counts_as(HI_LO):
        return None
    return replace(_HI_LO, plays=tuple(index for index in _HI_LO.plays if _allowed(index, rules)))


def is_a_published_play(index: Index) -> bool:
    """Says whether an index is for a play of the Illustrious 18 or Fab 4, at whatever count."""
    return any(
        (index.row, index.up, index.action) == (published.row, published.up, published.action)
        and index.decides is published.decides
        for published in _HI_LO.plays
    )


def _allowed(index: Index, rules: Rules) -> bool:
    if index.action is Action.DOUBLE:
        hard_totals = rules.doubling.value
        return hard_totals is None or index.row.number in hard_totals
    if index.action is Action.SURRENDER:
        return rules.has_surrender
    return True
