"""An unbalanced system's landmarks: its starting count, key count and pivot.

Such a system never divides, so it is asked these in place of decks left and true counts.
"""

from dataclasses import dataclass, replace
from random import Random

from engine.chat.message import bold
from engine.counting.notation import format_count
from engine.counting.ramp import Ramp, default_ramp
from engine.counting.system import System
from engine.drills.context import DrillContext
from engine.drills.kind import Question, Verdict
from engine.drills.steps import Ask, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import plural

TITLE = "Key count and pivot"
LANDMARKS = Skill(
    key="landmark", name="key count and pivot", drill_arguments="tray", is_signed=True
)

# How far from a landmark a count is put. Those right beside it come twice as often.
_OFFSETS = (-5, -3, -2, -1, -1, 0, 0, 1, 2, 4)


@dataclass(frozen=True, slots=True)
class Landmark:
    """A question on one landmark: what it is, or given a `count`, whether that has reached it."""

    name: str
    value: float
    count: float | None = None

    def question(self, settings: DrillSettings) -> Question:
        if self.count is None:
            return Question(f"With {plural(settings.decks, 'deck')}, what's your {self.name}?")
        return Question(f"At {format_count(self.count)}, have you reached your {self.name}?")

    def verdict(self) -> Verdict:
        return Verdict((f"the {self.name} is ", bold(format_count(self.value))))


def landmark_quiz(
    settings: DrillSettings, context: DrillContext, questions: int
) -> list[Ask[Landmark]]:
    system = settings.system
    start = Landmark("starting count", system.initial_count(settings.decks))
    to_be_reached = [Landmark("pivot", system.final_count(settings.decks))]
    key = key_count(system, settings.decks, context.ramp)
    if key is not None:
        to_be_reached.insert(0, Landmark("key count", key))

    # Recall comes first, since the verdict on any other question gives the number away.
    asks = [
        Ask(subject=landmark, expected=landmark.value, skill=LANDMARKS)
        for landmark in (start, *to_be_reached)
    ]
    while len(asks) < questions:
        asks.append(_ask_if_reached(context.random.choice(to_be_reached), context.random))
    return quiz(asks[:questions])


def key_count(system: System, decks: int, own_ramp: Ramp) -> float | None:
    """The count at which a player's ramp first rises above its smallest bet, over all its hands.

    If it never does, the default ramp is asked, which rises at the published key count.
    """
    for ramp in (own_ramp, default_ramp(system, decks)):
        in_all = {count: stake.total for count, stake in ramp.stakes.items()}
        smallest_bet = min(units for units in in_all.values() if units)
        for count, units in in_all.items():
            if units > smallest_bet:
                return count
    return None


def _ask_if_reached(landmark: Landmark, random: Random) -> Ask[Landmark]:
    offset = random.choice(_OFFSETS)
    return Ask(
        subject=replace(landmark, count=landmark.value + offset),
        expected="yes" if offset >= 0 else "no",
        skill=LANDMARKS,
        choices=("yes", "no"),
    )
