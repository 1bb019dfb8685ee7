"""The stage that teaches basic strategy: in three parts, and then as one long test."""

from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Button, Text
from engine.counting.system import System
from engine.course import tables
from engine.course.chart_in_words import section_in_words
from engine.course.marks import Standing, Streak, UntilRight
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.strategy import Hands, StrategyDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile
from engine.strategy.chart import Kind
from engine.wording.phrases import rules_in_words

_MARK = Streak(needed=100, kept_in_blocks_of=20)
_HANDS_IN_A_PART = 12

_THE_CHART = command_button("The chart", "study")

_DOUBLE = "To double is to bet twice as much, for just one more card."
_SPLIT = "To split is to play a pair as two hands, each with its own bet."
_SURRENDER = "To surrender is to give up for half your bet."
_SOFT = "A soft hand has an ace that counts as 11, so one more card can't bust it."


class _Part(DrillStage):
    """One section of the chart, learned by playing some of its hands until each is right."""

    mark_in_words = f"{_HANDS_IN_A_PART} hands. Any that you miss comes back for another try"
    is_for_any_system = True
    test_label = f"Try {_HANDS_IN_A_PART} hands"

    hands: Hands
    section: Kind
    opening: str

    def lesson(self, learner: Learner) -> Sequence[Text]:
        opening = self.opening
        if learner.context.rules.has_surrender:
            opening += f" {_SURRENDER}"
        return (opening, "", *section_in_words(learner.context.chart, self.section))

    def mark(self, context: DrillContext) -> UntilRight:
        return UntilRight()

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(StrategyDrill(hands=self.hands), profile)

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        return [_THE_CHART]

    def test(self, standing: Standing) -> AnyKind:
        return StrategyDrill(hands=self.hands, questions=_HANDS_IN_A_PART)


class _HardHands(_Part):
    name = "hard"
    hands = Hands.HARD
    section = Kind.HARD
    opening = (
        "Basic strategy is the best play for your total against the dealer's face-up card. "
        f"We start with hard hands, which have no ace that counts as 11. {_DOUBLE}"
    )
    real_hands = RealHands(
        "Now use that at a table, and say no to insurance. I'll coach you, in new hands too.",
        tables.PLAYING_WITH_A_COACH,
    )

    def title(self, system: System) -> str:
        return "Hard hands"


class _SoftHands(_Part):
    name = "soft"
    hands = Hands.SOFT
    section = Kind.SOFT
    opening = f"{_SOFT} A,6 is soft 17."

    def title(self, system: System) -> str:
        return "Soft hands"


class _Pairs(_Part):
    name = "pairs"
    hands = Hands.PAIRS
    section = Kind.PAIR
    opening = f"A pair is two cards of one value. {_SPLIT}"
    real_hands = RealHands(
        "That's the whole chart. Now use it at a table, with a coach.", tables.PLAYING_WITH_A_COACH
    )

    def title(self, system: System) -> str:
        return "Pairs"


class BasicStrategy(DrillStage):
    name = "strategy"
    mark_in_words = (
        f"{_MARK.needed} right plays in a row. "
        f"If you stop, progress is kept in blocks of {_MARK.kept_in_blocks_of}"
    )
    is_for_any_system = True
    skips_earlier_stages = False  # knowing the chart says nothing of how one counts
    parts = (_HardHands(), _SoftHands(), _Pairs())
    real_hands = RealHands("Now play and count at the same time.", tables.COUNTING_AND_PLAYING)

    def title(self, system: System) -> str:
        return "Basic strategy"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        rules = learner.context.rules
        plays = [_DOUBLE, _SPLIT, _SURRENDER] if rules.has_surrender else [_DOUBLE, _SPLIT]
        return (
            "Counting only pays if you play each hand right. This test mixes the whole chart: "
            "hard hands, soft hands and pairs. You can go over each of them first.",
            " ".join(plays),
            _SOFT,
            rules_in_words(rules),
        )

    def mark(self, context: DrillContext) -> Streak:
        return _MARK

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(StrategyDrill(), profile)

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        return [_THE_CHART, *super().practice_buttons(profile)]

    def test(self, standing: Standing) -> AnyKind:
        return StrategyDrill(questions=_MARK.needed - standing.done)
