"""Finds the habit behind a player's miscounts, if there is one.

A habit predicts each answer. It is named only if the errors that it leaves over are far simpler
than the errors themselves. Slips that all go one way are simple already, and prove nothing. Nor do
slips that only pile up as a stretch goes on.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK, Card
from engine.counting.system import System
from engine.drills.kinds.count import CROSSING_ZERO, RANK_GROUPS

RECENT_ANSWERS = 60

_LEAST_EVIDENCE = 7.5  # as the log of a likelihood ratio; some 250 habits are tried
_FEWEST_FITS = 5
_LEAST_SHARE_OF_FITS = 1 / 3
# How far off a wrong tag may be: up to 4 points either way, in halves.
_SHIFTS = [halves / 2 for halves in range(-8, 9) if halves != 0]
# Errors are taken to come in about this many sizes, each with this weight before any is seen.
_SIZES_OF_ERROR = 12
_PRIOR_WEIGHT = 0.25


@dataclass(frozen=True, slots=True)
class Sample:
    """One answer, which began from a count that the player had been told."""

    cards: Sequence[Card]
    expected: float
    given: float

    @property
    def error(self) -> float:
        return self.given - self.expected


@dataclass(frozen=True, slots=True)
class WrongTag:
    """The habit of counting one group of ranks too high or too low."""

    focus: str  # the group's key in RANK_GROUPS, which is also the drill for it
    shift: float
    red_only: bool = False

    def touches(self, card: Card) -> bool:
        return card.rank in RANK_GROUPS[self.focus] and (card.suit.is_red or not self.red_only)

    def cards_touched(self, sample: Sample) -> int:
        return sum(map(self.touches, sample.cards))

    def answer(self, sample: Sample) -> float:
        """What someone with this habit, and no other fault, would have said."""
        return sample.expected + self.shift * self.cards_touched(sample)


@dataclass(frozen=True, slots=True)
class LostSign:
    """The habit of dropping the minus: as the count passes zero, or else only when answering."""

    on_the_way: bool
    focus: str = CROSSING_ZERO

    def answer(self, sample: Sample, system: System) -> float:
        """What someone with this habit, and no other fault, would have said."""
        if not self.on_the_way:
            return abs(sample.expected)
        count = sample.expected - system.count(sample.cards)
        for card in sample.cards:
            was_negative = count < 0  # they were told so, and have not lost it
            count += system.tag(card)
            if not was_negative:
                count = abs(count)
        return count


Habit = WrongTag | LostSign


@dataclass(frozen=True, slots=True)
class Diagnosis:
    """A habit, and how much it explains."""

    habit: Habit
    fits: int  # answers that are just what the habit would give
    chances: int  # answers in which it would have shown


def diagnose(samples: Sequence[Sample], system: System) -> Diagnosis | None:
    """The habit with the most evidence, if any has enough. `samples` run from old to new."""
    errors = [sample.error for sample in samples]
    if sum(error != 0 for error in errors) < _FEWEST_FITS:
        return None
    with_no_habit = max(_log_likelihood(errors), _log_likelihood(_errors_less_drift(samples)))
    best = None
    evidence_to_beat = _LEAST_EVIDENCE
    for habit, predictions in _predictions(samples, system):
        pairs = list(zip(samples, predictions, strict=True))
        fits = [
            sample.given == predicted for sample, predicted in pairs if predicted != sample.expected
        ]
        fits_often = sum(fits) >= max(_FEWEST_FITS, len(fits) * _LEAST_SHARE_OF_FITS)
        is_cured = not any(fits[-_FEWEST_FITS:])
        if is_cured or not fits_often:
            continue
        errors_left_over = [sample.given - predicted for sample, predicted in pairs]
        evidence = _log_likelihood(errors_left_over) - with_no_habit
        if evidence > evidence_to_beat:
            best = Diagnosis(habit, fits=sum(fits), chances=len(fits))
            evidence_to_beat = evidence
    return best


def _predictions(samples: Sequence[Sample], system: System) -> Iterator[tuple[Habit, list[float]]]:
    """Every habit that is tried, with the answers that it would give."""
    for lost_sign in LostSign(on_the_way=False), LostSign(on_the_way=True):
        yield lost_sign, [lost_sign.answer(sample, system) for sample in samples]
    groups = [WrongTag(focus, shift=0) for focus in RANK_GROUPS]
    groups += [WrongTag(rank.label, shift=0, red_only=True) for rank in system.red_tags]
    for group in groups:
        # The cards are counted once for all the shifts, which `WrongTag.answer` would not do.
        touched = [(sample.expected, group.cards_touched(sample)) for sample in samples]
        tag = system.tag(next(filter(group.touches, DECK)))
        to_miss_them = -tag
        to_reverse_them = -2 * tag
        for shift in sorted({*_SHIFTS, to_miss_them, to_reverse_them} - {0}):
            answers = [expected + shift * cards for expected, cards in touched]
            yield replace(group, shift=shift), answers


def _errors_less_drift(samples: Sequence[Sample]) -> list[float]:
    """What is left of each error after a steady drift, which grows with the length of a stretch.

    A long stretch holds more of every rank, so any wrong tag would seem to explain such a drift.
    """
    cards_in_all = sum(len(sample.cards) for sample in samples)
    drift_a_card = sum(sample.error for sample in samples) / cards_in_all
    return [sample.error - round(drift_a_card * len(sample.cards)) for sample in samples]


def _log_likelihood(errors: Sequence[float]) -> float:
    """How likely these errors are, if each size has a chance of its own that is not known."""
    for_each_size = sum(
        math.lgamma(times + _PRIOR_WEIGHT) - math.lgamma(_PRIOR_WEIGHT)
        for times in Counter(errors).values()
    )
    return for_each_size - math.lgamma(len(errors) + _PRIOR_WEIGHT * _SIZES_OF_ERROR)
