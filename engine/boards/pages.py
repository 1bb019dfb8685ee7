"""A page of a board, and which page a request shows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from engine.boards.entries import Board, Entry
from engine.errors import BadInput

PAGE_LENGTH = 10


class Scope(StrEnum):
    """Who is on a board: those of one chat, or everyone who uses this bot."""

    CHAT = "chat"
    EVERYONE = "everyone"


class Period(StrEnum):
    """Which results a board counts."""

    THIS_WEEK = "week"
    ALL_TIME = "all"


class Visibility(StrEnum):
    """Whether a player's name is on the boards for everyone."""

    SHOWN = "shown"
    HIDDEN = "hidden"


def usual_scope(board: Board, *, in_group: bool) -> Scope:
    """A group sees its own board, and a person alone sees everyone's if there is one."""
    return Scope.CHAT if board.terms.is_local or in_group else Scope.EVERYONE


@dataclass(frozen=True, slots=True)
class Showing:
    """Which page of which board is shown."""

    board: Board
    scope: Scope
    period: Period = Period.ALL_TIME
    page: int = 1

    def switched_to(self, board: Board) -> "Showing":
        """The first page of another board, in the same scope if that board has it."""
        scope = Scope.CHAT if board.terms.is_local else self.scope
        return Showing(board, scope, self.period)


@dataclass(frozen=True, slots=True)
class Listing:
    """One player's line on a board."""

    rank: int | None  # None until they have enough answers
    player_id: int
    name: str | None  # None if it is not for this board's readers
    entry: Entry


@dataclass(frozen=True, slots=True)
class OwnPlace:
    """Where one player stands on one board."""

    board: Board
    listing: Listing
    total: int  # of ranked players


@dataclass(frozen=True, slots=True)
class BoardPage:
    """A page of a board, as one viewer sees it."""

    rows: Sequence[Listing]
    total: int  # of ranked players, on all pages
    own: Listing | None  # the viewer's, whichever page it is on
    listed: bool  # whether the viewer lets everyone see their name

    @property
    def page_count(self) -> int:
        return math.ceil(self.total / PAGE_LENGTH)

    def is_viewers(self, row: Listing) -> bool:
        return self.own is not None and row.player_id == self.own.player_id

    def at_rank(self, rank: int) -> Listing | None:
        return next((row for row in self.rows if row.rank == rank), None)


@dataclass(frozen=True, slots=True, kw_only=True)
class BoardRequest:
    """What someone asked to see, and where."""

    board: Board = Board.ACCURACY
    scope: Scope | None = None  # None leaves it to the board and the chat
    period: Period = Period.ALL_TIME
    page: int = 1
    in_group: bool

    def showing(self) -> Showing:
        """The page that was asked for. Raises BadInput if that board has no such scope."""
        if self.board.terms.is_local and self.scope is Scope.EVERYONE:
            raise BadInput(f"The {self.board} board is just for fun, and stays within a chat.")
        scope = self.scope or usual_scope(self.board, in_group=self.in_group)
        return Showing(self.board, scope, self.period, self.page)

    def instead_of(self, page: BoardPage) -> Showing | None:
        """What to show in place of the page that was asked for, or None if that page will do."""
        if self.page > 1 and not page.rows:
            return replace(self.showing(), page=max(page.page_count, 1))
        return None

    def showing_to_remove(self, rank: int) -> Showing:
        """The page of this chat's board that has a rank. Raises BadInput for everyone's board."""
        showing = self.showing()
        if self.scope is Scope.EVERYONE:
            raise BadInput("An admin can remove entries from this chat's board only.")
        return replace(showing, scope=Scope.CHAT, page=math.ceil(rank / PAGE_LENGTH))
