"""A player's bank of play chips, and how far a reload tops it up."""

from dataclasses import dataclass

from engine.blackjack.seat import CHIP

STARTING_BANKROLL = 1000 * CHIP  # also what a reload tops up to


@dataclass(frozen=True, slots=True)
class Wallet:
    """One player's chips, which all chats on a platform share. The defaults are a newcomer's."""

    balance: int = STARTING_BANKROLL
    staked: int = 0  # on a table now
    granted: int = STARTING_BANKROLL  # the starting bankroll and every reload

    @property
    def winnings(self) -> int:
        """What they have won in all, which is negative for a loss. Reloads are not winnings."""
        return self.balance + self.staked - self.granted

    @property
    def reloaded(self) -> int:
        """What all their reloads have added."""
        return self.granted - STARTING_BANKROLL

    @property
    def reloadable(self) -> int:
        """What a reload would add now.

        Chips on a table count, or betting them all and then reloading would make new ones.
        """
        return max(STARTING_BANKROLL - self.balance - self.staked, 0)
