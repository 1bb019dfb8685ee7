"""What is fixed in a ranked run, and what one earns on the boards."""

from collections.abc import Collection
from dataclasses import dataclass

from engine.blackjack.rules import Rules
from engine.boards.entries import Board
from engine.compete.shoes import COUNTS_A_RUN, StretchDrill
from engine.drills.kind import AnyKind
from engine.drills.kinds.count import CountDrill
from engine.drills.kinds.strategy import StrategyDrill
from engine.drills.options import SLOWEST_RANKED, DrillOptions
from engine.drills.results import DrillResult
from engine.errors import BadInput
from engine.players.drill_settings import SECONDS_A_DECK, AceCount, FrameSize, Pace

PLAYS_A_RUN = 20

_RANKED_COUNT = DrillOptions(
    kind=StretchDrill(),
    decks=2,
    cards=FrameSize(3, 3),
    pace=Pace(78, SECONDS_A_DECK),
    aces=AceCount.OFF,
    is_ranked=True,
)
_RANKED_STRATEGY = DrillOptions(
    kind=StrategyDrill(questions=PLAYS_A_RUN), decks=Rules().decks, is_ranked=True
)


@dataclass(frozen=True, slots=True, kw_only=True)
class Ranking:
    """What one run earns."""

    board: Board  # of accuracy
    right: int
    asked: int
    speed_board: Board | None = None  # if it also set a speed
    deck_seconds: float = 0


def fixed_options(
    kind: AnyKind, *, changed: Collection[str], seconds: float | None
) -> DrillOptions:
    """The options of a ranked run of this kind, which are the same for everyone.

    `changed` names the options that the player typed, apart from their system and how cards are
    shown. Raises BadInput for any that is not theirs to choose.
    """
    if isinstance(kind, CountDrill):
        options = _RANKED_COUNT
        not_theirs = [name for name in changed if name != SECONDS_A_DECK.name]
    elif isinstance(kind, StrategyDrill):
        options = _RANKED_STRATEGY
        not_theirs = list(changed)
    else:
        raise BadInput("Only count and strategy drills can be ranked.")
    if not_theirs:
        raise BadInput(f"A ranked run is the same for everyone, so it takes no {min(not_theirs)}.")
    if seconds and seconds > SLOWEST_RANKED:
        raise BadInput(f"A ranked run takes at most {SLOWEST_RANKED} seconds a deck.")
    return options


def reaches_the_boards(options: DrillOptions) -> bool:
    """Whether a run goes on the boards. A count in one's own tags, which may be easy, does not."""
    return isinstance(options.kind, StrategyDrill) or options.is_standard_game


def ranking_of(result: DrillResult, options: DrillOptions) -> Ranking | None:
    """What a run earns, or None if it is void.

    Quitting misses all the questions that are left. If the player gets help, earlier answers stand,
    the open question is a miss, and the rest are not counted.
    """
    referee = result.referee
    if referee.excuses(result.outcome):
        return None
    is_strategy = isinstance(options.kind, StrategyDrill)
    board = Board.STRATEGY if is_strategy else Board.ACCURACY
    in_a_whole_run = PLAYS_A_RUN if is_strategy else COUNTS_A_RUN
    marks = result.unaided_marks
    right = marks.count(True)
    asked = min(len(marks) + 1, in_a_whole_run) if referee.had_help else in_a_whole_run

    deck_seconds = result.tally.shown.deck_seconds  # a quiz has none
    if deck_seconds is None or right < in_a_whole_run or not referee.can_set_a_speed_record:
        return Ranking(board=board, right=right, asked=asked)
    return Ranking(
        board=board,
        right=right,
        asked=asked,
        speed_board=Board.CLIP_SPEED if result.tally.shown.in_clips else Board.SPEED,
        deck_seconds=deck_seconds,
    )
