"""Which boards are of most interest in a chat: the one to open on, and those to offer first."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from engine.boards.entries import Board
from engine.boards.pages import Scope, Showing, usual_scope

_BOARDS_OFFERED = 3
# Of boards that have not been played for here, those that are easiest to get onto come first.
_USUAL_ORDER = (
    Board.STREAK,
    Board.ACCURACY,
    Board.SPEED,
    Board.RATING,
    Board.NIGHTS,
    Board.CHIPS,
    Board.STRATEGY,
    Board.CLIP_SPEED,
    Board.PRACTICE,
)
# Every count in a drill is on the practice board, even those of a daily or a ranked run. So it
# comes first only if it was played for this much later than the others.
_SECONDS_THAT_PRACTICE_YIELDS = 600


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardActivity:
    """What has been played in one chat, and which boards have anything to show a viewer there."""

    in_group: bool
    last_played: Mapping[Board, float]  # in this chat, in seconds since 1970
    with_entries: Collection[tuple[Board, Scope]]

    def opening(self) -> Showing:
        """The board to show someone who named none: the latest played for that has entries."""
        boards = self._latest_first()
        usual = [Showing(board, usual_scope(board, in_group=self.in_group)) for board in boards]
        for_everyone = [Showing(board, Scope.EVERYONE) for board in boards]
        for showing in (*usual, *for_everyone):
            if self._has_entries(showing):
                return showing
        return usual[0]

    def offered_beside(self, showing: Showing) -> list[Board]:
        """The few boards that get a button on a page. Its own board is always one of them."""
        boards = self._latest_first()
        boards.sort(key=lambda board: not self._has_entries(showing.switched_to(board)))
        offered = boards[:_BOARDS_OFFERED]
        if showing.board not in offered:
            offered[-1] = showing.board
        return offered

    def _has_entries(self, showing: Showing) -> bool:
        return (showing.board, showing.scope) in self.with_entries

    def _latest_first(self) -> list[Board]:
        def played_at(board: Board) -> float:
            moment = self.last_played.get(board, -math.inf)
            return moment - _SECONDS_THAT_PRACTICE_YIELDS if board is Board.PRACTICE else moment

        return sorted(_USUAL_ORDER, key=played_at, reverse=True)
