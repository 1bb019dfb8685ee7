"""A person at a table."""

from dataclasses import dataclass, field

from engine.counting.ramp import MOST_HANDS, Ramp
from engine.players.profile import Coaching, Profile
from engine.strategy.grader import Grader
from engine.table.decisions import Decision
from engine.table.scorecard import Scorecard
from engine.table.wager import Wager

MOST_SPOTS = MOST_HANDS  # as many as a ramp may call for

_MISSES_TO_UNSEAT = 2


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
    chosen_coach: Coaching | None = None  # what they asked for at this table, if anything

    namesakes: int = 0  # how many came to the table before them under the same name

    # Their seats.
    spots: int = 1  # how many they play
    has_extra_spot: bool = False  # their second came with this round's bet, and goes with it
    awaits_next_shoe: bool = False  # they have left this shoe, and kept their seat
    first_seat: int = 1  # its number, which is kept when they leave
    missed_bets: int = 0  # in a row
    missed_turns: int = 0  # in a row
    left_after_round: int = 0  # how many rounds the table had dealt when they last left

    # Their chips.
    chips: int | None = None  # what they have not staked; None in practice
    bet: int | None = None  # on each spot this round; 0 sits out, and None is undecided
    next_bet: Wager | None = None  # asked for ahead, to be placed as soon as bets are taken
    last_bet: Wager | None = None  # for Same again
    net: int = 0
    rounds_played: int = 0

    # How they play, and what they have been told.
    scorecard: Scorecard = field(default_factory=Scorecard)
    hinted: bool = False  # in this round
    hinted_ahead: bool = False  # once this round was over, so it helps with the next one's bet
    owed_count: bool = False  # a latecomer's first look at the count is no hint
    bet_blind: bool = False  # a latecomer took their seat with a bet, before hearing the count
    bet_with_no_spare_seat: bool = False  # so they could not have played two spots
    told_count_at: int = 0  # how far into the shoe's history they were last told the count
    untold_bet: Decision | None = None  # this round's, until the coach has had a chance to speak
    remarks: int = 0  # that they did not ask for, in this shoe

    @property
    def is_absent(self) -> bool:
        """Whether they have been silent so often that they lose their seat."""
        return self.missed_bets + self.missed_turns >= _MISSES_TO_UNSEAT

    def can_afford(self, amount: int) -> bool:
        return self.chips is None or amount <= self.chips
