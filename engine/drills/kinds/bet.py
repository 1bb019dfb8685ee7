"""The bet for a count, by the player's own ramp."""

import math
from itertools import chain

from engine.drills.context import Kit
from engine.drills.options import MOST_CHOICES, DrillOptions
from engine.drills.steps import Ask, quiz
from engine.drills.topics import Topic

QUESTIONS = 20
_DECOYS = (0, 1, 2, 3, 4, 5, 6, 8, 10, 12)  # or the buttons would spell out the ramp


def bet_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    """Every step from both sides, before any count comes twice."""
    ramp, random, wanted = kit.ramp, kit.random, options.questions or QUESTIONS
    starts = [math.ceil(count) for count, _ in ramp.steps]
    counts = sorted({starts[0] - 3, starts[-1] + 2, *starts, *(start - 1 for start in starts)})
    asked = chain(*(random.sample(counts, len(counts)) for _ in range(wanted // len(counts) + 1)))
    asks = []
    for count in list(asked)[:wanted]:
        right = ramp.units(count)
        amounts = sorted({*_DECOYS, *(units for _, units in ramp.steps)})
        choices = sorted(sorted(amounts, key=lambda units: abs(units - right))[:MOST_CHOICES])
        asks.append(Ask(right, topic=Topic.BET, subject=float(count), choices=tuple(choices)))
    return quiz(asks)
