"""Finds the habit behind a person's miscounts, if there is one.

A habit predicts each answer. It is named only if the errors that it leaves over are far simpler
than the errors themselves. Slips that all go one way are simple already, and prove nothing.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from engine.blackjack.cards import DECK, Card
from engine.counting.system import System
from engine.drills.options import FOCUS_RANKS, ZERO

RECENT_ANSWERS = 60
_LEAST_EVIDENCE = 7.5  # as the log of a likelihood ratio; some 250 habits are tried
_FEWEST_FITS = 5
_SHIFTS = [half / 2 for half in range(-8, 9) if half]
_POSSIBLE_ERRORS = 12
_PRIOR = 0.25


@dataclass(frozen=True, slots=True)
class Sample:
    """One answer, which began from a count that the player had been told."""

    cards: Sequence[Card]
    expected: float
    given: float


@dataclass(frozen=True, slots=True)
class WrongTag:
    focus: str  # of FOCUS_RANKS
    shift: float
    red_only: bool = False

    def touches(self, card: Card) -> bool:
        return card.rank in FOCUS_RANKS[self.focus] and (card.suit.is_red or not self.red_only)

    def answer(self, sample: Sample, _: System) -> float:
        return sample.expected + self.shift * sum(map(self.touches, sample.cards))


@dataclass(frozen=True, slots=True)
class LostSign:
    """Drops the minus as soon as the count passes zero, or else only when answering."""

    on_the_way: bool
    focus: str = ZERO

    def answer(self, sample: Sample, system: System) -> float:
        if not self.on_the_way:
            return abs(sample.expected)
        count = sample.expected - system.count(sample.cards)
        for card in sample.cards:
            count = count + system.tag(card) if count < 0 else abs(count + system.tag(card))
        return count


Habit = WrongTag | LostSign


@dataclass(frozen=True, slots=True)
class Diagnosis:
    habit: Habit
    fits: int  # answers that are just what the habit would give
    of: int  # answers in which it would have shown


def diagnose(samples: Sequence[Sample], system: System) -> Diagnosis | None:
    """`samples` run from old to new."""
    errors = [each.given - each.expected for each in samples]
    if sum(map(bool, errors)) < _FEWEST_FITS:
        return None
    baseline, best, most = _log_likelihood(errors), None, _LEAST_EVIDENCE
    for habit, answers in _predictions(samples, system):
        pairs = list(zip(samples, answers, strict=True))
        fits = [it.given == answer for it, answer in pairs if answer != it.expected]
        # A habit that has not shown lately has been cured.
        if sum(fits) < max(_FEWEST_FITS, len(fits) / 3) or not any(fits[-_FEWEST_FITS:]):
            continue
        if (evidence := _log_likelihood([it.given - a for it, a in pairs]) - baseline) > most:
            best, most = Diagnosis(habit, sum(fits), len(fits)), evidence
    return best


def _predictions(samples: Sequence[Sample], system: System) -> Iterator[tuple[Habit, list[float]]]:
    for sign in LostSign(on_the_way=False), LostSign(on_the_way=True):
        yield sign, [sign.answer(each, system) for each in samples]
    groups = [WrongTag(focus, 1) for focus, ranks in FOCUS_RANKS.items() if ranks]
    groups += [WrongTag(rank.label, 1, red_only=True) for rank in system.red_tags]
    for group in groups:
        times = [sum(map(group.touches, each.cards)) for each in samples]
        tag = system.tag(next(filter(group.touches, DECK)))
        for shift in sorted({*_SHIFTS, -tag, -2 * tag} - {0}):
            answers = [each.expected + shift * n for each, n in zip(samples, times, strict=True)]
            yield WrongTag(group.focus, shift, group.red_only), answers


def _log_likelihood(errors: Sequence[float]) -> float:
    """Of these errors, if each size has a chance of its own that is not known beforehand."""
    sizes = sum(math.lgamma(n + _PRIOR) - math.lgamma(_PRIOR) for n in Counter(errors).values())
    return sizes - math.lgamma(len(errors) + _PRIOR * _POSSIBLE_ERRORS)
