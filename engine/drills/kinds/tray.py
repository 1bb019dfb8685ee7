"""Decks left and the true count; for an unbalanced system, its key count and pivot."""

from dataclasses import replace
from random import Random

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.shoe import cut_at
from engine.counting.ramp import Ramp, default_ramp
from engine.counting.scale import Scale
from engine.counting.system import System
from engine.counting.true_count import Estimate, TrueCountMethod
from engine.drills.context import Kit
from engine.drills.options import MOST_CHOICES, DrillOptions
from engine.drills.steps import Ask, quiz
from engine.drills.subjects import Conversion, Discards, Landmark, Mark
from engine.drills.topics import Topic

QUESTIONS = 20
YES, NO = "yes", "no"
_HALF_DECK = DECK_SIZE // 2
_WOBBLE = 0.2  # of a step: enough that trays differ, too little for the nearest step to be in doubt


def tray_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    if not options.system.balanced:
        return _landmarks(options, kit)
    decks = options.decks
    # Fine enough to leave something to judge, and coarse enough to fit on buttons.
    step = min(max(kit.method.step, 13), 13 if decks <= 2 else _HALF_DECK)
    step = step if decks * DECK_SIZE // step <= MOST_CHOICES else _HALF_DECK
    choices = tuple(cards / DECK_SIZE for cards in range(step, decks * DECK_SIZE + 1, step))
    asks = []
    for _ in range(options.questions or QUESTIONS):
        left, discards = _tray(decks, step, kit)
        asks.append(Ask(left / DECK_SIZE, topic=Topic.TRAY, subject=discards, choices=choices))
    return quiz(asks)


def true_count_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    if not options.system.balanced:
        return _landmarks(options, kit)
    method = drilled_method(kit)
    return quiz([_conversion(options, kit, method) for _ in range(options.questions or QUESTIONS)])


def drilled_method(kit: Kit) -> TrueCountMethod:
    """No tray shows single cards, so someone who divides exactly gets what an eye can judge."""
    judged = Estimate.QUARTER if kit.rules.decks <= 2 else Estimate.HALF
    return (
        replace(kit.method, estimate=judged)
        if kit.method.estimate is Estimate.EXACT
        else kit.method
    )


def key_count(system: System, decks: int, ramp: Ramp) -> float | None:
    """Where their ramp first rises above its smallest bet. By default, that is as published."""
    for it in (ramp, default_ramp(system, decks)):
        least = min(units for _, units in it.steps if units)
        for count, units in it.steps:
            if units > least:
                return count
    return None


def _tray(decks: int, step: int, kit: Kit) -> tuple[int, Discards]:
    """The cards left, to the nearest step, and the tray that shows that."""
    size = decks * DECK_SIZE
    gone = step * kit.random.randint(0, min(cut_at(kit.rules), size - step) // step)
    wobble = round(step * _WOBBLE)
    return size - gone, Discards(decks, max(gone + kit.random.randint(-wobble, wobble), 0))


def _conversion(options: DrillOptions, kit: Kit, method: TrueCountMethod) -> Ask:
    system, decks = options.system, options.decks
    left, discards = _tray(decks, method.step, kit)
    true = kit.random.uniform(-5, 8) * Scale.of(system, decks).hi_lo_point
    surplus = _nearest(true * left / DECK_SIZE, 0.5 if system.has_halves else 1)
    exactly = replace(method, estimate=Estimate.EXACT)
    misjudged = range(max(left - _HALF_DECK, 13), min(left + _HALF_DECK, decks * DECK_SIZE) + 1)
    return Ask(
        method.true_count(surplus, left),
        topic=Topic.TRUE_COUNT,
        subject=Conversion(surplus + system.zero(decks), system.zero(decks), discards, method),
        near=tuple({exactly.true_count(surplus, cards) for cards in misjudged}),
    )


def _landmarks(options: DrillOptions, kit: Kit) -> list[Ask]:
    system, decks = options.system, options.decks
    values = {
        Mark.START: system.initial_count(decks),
        Mark.KEY_COUNT: key_count(system, decks, kit.ramp),
        Mark.PIVOT: system.final_count(decks),
    }
    marks = [Landmark(mark, it, decks) for mark, it in values.items() if it is not None]
    # Recall comes first: a wrong answer to the others would give the number away.
    asks = [Ask(each.value, topic=Topic.LANDMARK, subject=each) for each in marks]
    wanted = options.questions or QUESTIONS
    asks += [_reached(kit.random.choice(marks[1:]), kit.random) for _ in range(wanted)]
    return quiz(asks[:wanted])


def _reached(mark: Landmark, random: Random) -> Ask:
    offset = random.choice((-5, -3, -2, -1, -1, 0, 0, 1, 2, 4))
    subject = replace(mark, count=mark.value + offset)
    return Ask(YES if offset >= 0 else NO, topic=Topic.LANDMARK, subject=subject, choices=(YES, NO))


def _nearest(value: float, step: float) -> float:
    return round(value / step) * step
