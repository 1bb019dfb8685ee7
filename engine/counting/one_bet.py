"""One round's bet, on one hand or two: how it is typed and stored, and how big it is.

A table's bets are in chips and a drill's in units, and both are written alike: `40`, `2x40`, `0`
for sitting out, and `leave` for going to a fresh shoe.
"""

import re

from engine.text import tidy

LEAVE = "leave"

# Two hands of one round tend to win and lose together. With a variance of 1.303 and a covariance
# of 0.479 (Wizard of Odds, "Variance in Blackjack"), this share on each is as risky as one bet.
SHARE_ON_EACH_OF_TWO = 1.303 / (1.303 + 0.479)

# As `squash` leaves them.
WORDS_FOR_A_NEW_SHOE = ("newshoe", "freshshoe", "nextshoe", "leaveshoe", "leavetheshoe")

_HANDS = {"1": 1, "one": 1, "2": 2, "two": 2}
_HOW_MANY = f"(?P<hands>{'|'.join(_HANDS)})"
_TIMES = " ?[x×*] ?"
_OF_HANDS = " ?(?:hand|spot)s?"
_AMOUNT = "(?P<amount>.+?)"
_WAYS_TO_GIVE_HANDS = (
    re.compile(f"{_HOW_MANY}{_TIMES}{_AMOUNT}"),  # 2x40
    re.compile(f"{_HOW_MANY}{_OF_HANDS} (?:of |at )?{_AMOUNT}"),  # two hands of 40
    re.compile(f"{_AMOUNT}{_TIMES}{_HOW_MANY}"),  # 40x2
    re.compile(f"{_AMOUNT} on {_HOW_MANY}{_OF_HANDS}"),  # 40 on two spots
)


def amount_and_hands(text: str) -> tuple[str, int | None]:
    """Splits a typed bet into its amount, still as text, and its number of hands if it has one."""
    text = tidy(text).casefold().rstrip(".!")
    for pattern in _WAYS_TO_GIVE_HANDS:
        if parts := pattern.fullmatch(text):
            return parts["amount"], _HANDS[parts["hands"]]
    return text, None


def is_on_too_many_hands(text: str) -> bool:
    """Whether a typed bet is one such as `3x40`."""
    _, hands = amount_and_hands(text)
    return hands is None and re.match(rf"\d+(?:{_TIMES}|{_OF_HANDS})", text.casefold()) is not None


def as_on_one_hand(amount: float, hands: int) -> float:
    """Returns the bet on one hand that is as risky as this amount on each of these hands."""
    return amount if hands == 1 else amount / SHARE_ON_EACH_OF_TWO


def size_of(stored: str) -> float:
    """Returns how big a stored bet is, as a bet on one hand. To leave is to bet nothing."""
    if stored == LEAVE:
        return 0
    amount, hands = amount_and_hands(stored)
    return as_on_one_hand(float(amount), hands or 1)
