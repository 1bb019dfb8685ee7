"""What every stage of the course declares."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.chat.message import Button, Text
from engine.counting.ramp import Ramp
from engine.counting.system import System
from engine.course.marks import Mark, NearMiss, Standing
from engine.drills.codes import drill_button
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.options import DrillOptions
from engine.drills.steps import Ask, Show, quiz
from engine.players.profile import Profile
from engine.table.setup import Setup

_NUMBER_WORDS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


@dataclass(frozen=True, slots=True)
class Learner:
    """One learner at one stage: all that a lesson needs to speak of their own game and system."""

    profile: Profile
    context: DrillContext
    standing: Standing

    @property
    def system(self) -> System:
        return self.profile.system


@dataclass(frozen=True, slots=True)
class RealHands:
    """A few rounds at a table, at which a learner uses what they have just passed."""

    aim: str  # a sentence on what to do there
    setup: Setup  # it is given the learner's own game


class Stage(ABC):
    """One stage: its lesson, its drill and its pass mark."""

    # Whether a pass holds whatever the learner counts with. Otherwise each system starts afresh.
    is_for_any_system = False
    # Whether passing it lets a learner skip the stages before it.
    skips_earlier_stages = True
    # Smaller stages that teach it piece by piece, before its own test. They have no numbers.
    parts: Sequence["Stage"] = ()
    real_hands: RealHands | None = None
    test_label = "Take the test"

    @property
    @abstractmethod
    def name(self) -> str:
        """Its word after `/course`. It is stored, so it never changes."""

    @abstractmethod
    def title(self, system: System) -> str: ...

    @abstractmethod
    def lesson(self, learner: Learner) -> Sequence[Text]:
        """The lines that teach it."""

    @abstractmethod
    def mark(self, context: DrillContext) -> Mark:
        """What it takes to pass."""

    @property
    @abstractmethod
    def mark_in_words(self) -> str:
        """The mark, to follow "To pass:". Build it from the same constants as `mark`."""

    @abstractmethod
    def drill(self, profile: Profile) -> DrillOptions:
        """The drill that practises it. The learner's context is worked out for this."""

    def applies_to(self, system: System) -> bool:
        return True

    def why_skipped(self, profile: Profile) -> str | None:
        """Says why a learner's settings leave it nothing to teach them, if they do."""
        return None

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        return [drill_button("Practise", self.drill(profile))]

    def ramp(self, profile: Profile) -> Ramp:
        """The bets that it teaches: the learner's own, unless they are flat and so test nothing."""
        decks = profile.rules.decks
        ramp = profile.ramp_for(profile.system, decks)
        is_flat = len(set(ramp.stakes.values())) == 1 and ramp.leave_at is None
        return profile.default_ramp_for(profile.system, decks) if is_flat else ramp


class DrillStage(Stage):
    """A stage whose test is a drill."""

    @abstractmethod
    def test(self, standing: Standing) -> AnyKind:
        """What the learner's next test asks. It has the settings of `drill`."""

    def steps_of_a_retake(
        self, learner: Learner, near_miss: NearMiss
    ) -> Sequence[Show | Ask[object]]:
        """The questions that were missed, drawn again as they were in their quiz."""
        context = replace(learner.context, random=Random(near_miss.seed))
        steps = self.test(learner.standing).steps(self.drill(learner.profile), context)
        asks = [step for step in steps if isinstance(step, Ask)]
        if max(near_miss.numbers) > len(asks):  # their settings have changed since
            return asks
        return quiz([asks[number - 1] for number in near_miss.numbers])


def in_own_game(kind: AnyKind, profile: Profile) -> DrillOptions:
    """A drill with the learner's own shoe, system and way of showing cards."""
    return DrillOptions(
        kind=kind, decks=profile.rules.decks, system=profile.system, show=profile.drill.show
    )


def in_words(number: int) -> str:
    return _NUMBER_WORDS[number] if number < len(_NUMBER_WORDS) else str(number)
