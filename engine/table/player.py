"""A person at a table, and the record of how well they play there."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.boards.entries import proven_accuracy
from engine.counting.ramp import Ramp
from engine.players.profile import Profile
from engine.strategy.grader import Grader
from engine.table.decisions import Decision

MOST_SPOTS = 2

_MISSES_TO_UNSEAT = 2


@dataclass(slots=True)
class Scorecard:
    """The tally of one player's decisions at one table."""

    decisions: int = 0
    unaided: int = 0  # right, with no hint
    slips: int = 0
    hints: int = 0

    @property
    def skill(self) -> float:
        """The share of decisions made right with no hint, scored as the leaderboards score it."""
        if self.decisions == 0:
            return 0
        return proven_accuracy(self.unaided, self.decisions)

    def add(self, decision: Decision) -> None:
        self.decisions += 1
        if not decision.correct:
            self.slips += 1
        elif not decision.hinted:
            self.unaided += 1


@dataclass(eq=False, slots=True)
class Player:
    """A person who has sat at a table, with the system, indices and ramp that they are graded by.

    The table keeps them after they leave, so that coming back resets neither their result nor
    their stack.
    """

    id: str
    name: str
    profile: Profile
    grader: Grader
    ramp: Ramp
    spots: int = 1  # how many of a round's seats they play
    chips: int | None = None  # what they have not staked; None in practice
    bet: int | None = None  # on each spot this round; 0 sits out, and None is undecided
    last_bet: int | None = None  # for Repeat
    last_net: int | None = None  # None if they had no hand in the last round
    net: int = 0
    missed_bets: int = 0  # in a row
    missed_turns: int = 0  # in a row
    left_after_round: int = 0  # how many rounds the table had dealt when they last left
    hinted: bool = False  # in this round
    owed_count: bool = False  # a latecomer's first look at the count is no hint
    scorecard: Scorecard = field(default_factory=Scorecard)

    @property
    def is_absent(self) -> bool:
        """Whether they have been silent so often that they lose their seat."""
        return self.missed_bets + self.missed_turns >= _MISSES_TO_UNSEAT

    def can_afford(self, amount: int) -> bool:
        return self.chips is None or amount <= self.chips

    def note_hint(self) -> None:
        """Counts a hint against them, and marks the rest of their round as helped."""
        self.hinted = True
        self.scorecard.hints += 1

    def note_look_at_count(self) -> None:
        """Counts a look at the count as a hint, unless they are owed one for coming late."""
        if self.owed_count:
            self.owed_count = False
        else:
            self.note_hint()


def ranked_by_chips(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: player.net, reverse=True)


def ranked_by_skill(players: Iterable[Player]) -> list[Player]:
    return sorted(players, key=lambda player: player.scorecard.skill, reverse=True)
