"""A person at a table."""

from dataclasses import dataclass, field

from engine.boards.entries import proven_accuracy
from engine.counting.ramp import Ramp
from engine.players.profile import Profile
from engine.strategy.grader import Grader

MISSES_TO_UNSEAT = 2


@dataclass(slots=True)
class Skill:
    decisions: int = 0
    unaided: int = 0  # right, with no hint
    slips: int = 0
    hints: int = 0

    @property
    def score(self) -> float:
        return proven_accuracy(self.unaided, self.decisions) if self.decisions else 0


@dataclass(eq=False, slots=True)
class Player:
    """Kept after they leave, so that coming back resets neither their result nor their stack."""

    id: str
    name: str
    profile: Profile
    grader: Grader
    ramp: Ramp
    spots: int = 1
    chips: int | None = None  # not on the table; None in practice
    bet: int | None = None  # on each spot this round; 0 sits out, None is undecided
    last_bet: int | None = None
    last_net: int | None = None
    net: int = 0
    missed_bets: int = 0
    missed_turns: int = 0
    rounds_seen: int = 0  # the table's rounds up to when they last left
    hinted: bool = False  # this round
    owed_count: bool = False  # a latecomer's first look at the count is no hint
    skill: Skill = field(default_factory=Skill)

    @property
    def absent(self) -> bool:
        return self.missed_bets + self.missed_turns >= MISSES_TO_UNSEAT

    def can_afford(self, amount: int) -> bool:
        return self.chips is None or amount <= self.chips
