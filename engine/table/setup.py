"""How a table is set up. Money is in tenths of a chip."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.notation import TypedCard
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import shuffled
from engine.table.exam import Exam

STARTING_BANKROLL = 1000 * CHIP  # also what a reload tops up to


@dataclass(frozen=True, slots=True)
class Limits:
    least: int = 10 * CHIP  # one unit of a ramp
    most: int = 200 * CHIP

    def allow(self, bet: int) -> bool:
        return self.least <= bet <= self.most

    def __str__(self) -> str:
        return f"{self.least // CHIP}-{self.most // CHIP}"


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules = field(default_factory=Rules)
    limits: Limits = field(default_factory=Limits)
    computers: int = 0
    pitch: bool = False
    emoji: bool = False
    timer: float = 30
    checks: float = 1  # count questions a deck
    buyin: int | None = None  # a table night's stack
    shoes: int | None = None
    rounds: int | None = None
    practice: bool = False
    count_shown: bool = False
    stack: Sequence[TypedCard] = ()  # dealt first
    exam: Exam | None = None

    @property
    def can_restart(self) -> bool:
        return self.practice and not self.exam

    @property
    def uses_wallets(self) -> bool:
        return not self.practice and self.buyin is None

    def first_shoe(self, random: Random) -> list[Card]:
        """The stack is taken out of a real shoe, so a count of it is still right."""
        rest = shuffled(self.rules.decks, random)
        taken = {}
        # Those with a suit go first, or one without might take their card.
        for place, wanted in sorted(enumerate(self.stack), key=lambda each: not each[1].suit):
            fitting = [c for c in rest if c.rank is wanted.rank and wanted.suit in (None, c.suit)]
            # Four of each ten-valued rank cannot meet a call for more tens than that.
            taken[place] = (fitting or [c for c in rest if c.rank.points == wanted.rank.points])[0]
            rest.remove(taken[place])
        random.shuffle(rest)
        return [taken[place] for place in sorted(taken)] + rest
