"""The stage that teaches judging the decks left, or an unbalanced system's landmarks."""

from collections.abc import Sequence

from engine.chat.message import Text
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills import landmarks
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind
from engine.drills.kinds.tray import TrayDrill
from engine.drills.options import DrillOptions
from engine.players.profile import Profile
from engine.wording.phrases import plural

_QUESTIONS = 20
_MARK = CleanTests(misses_allowed=1, most_retaken=3)


class DecksLeft(DrillStage):
    name = "tray"
    mark_in_words = f"{_QUESTIONS - _MARK.misses_allowed} of {_QUESTIONS}"
    real_hands = RealHands("Now watch for that at a table, while you count.", tables.IN_COMPANY)

    def title(self, system: System) -> str:
        return "Decks left" if system.balanced else landmarks.TITLE

    def lesson(self, learner: Learner) -> Sequence[Text]:
        if not learner.system.balanced:
            return _lesson_on_landmarks(learner)
        decks = learner.context.rules.decks
        return (
            "Played cards go into the discard tray. Judge how many decks it holds, "
            f"and take that from the {decks} that the shoe began with.",
            f"The whole shoe would fill this tray, so half full means {decks / 2:g} left.",
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return _MARK

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(TrayDrill(), profile)

    def test(self, standing: Standing) -> AnyKind:
        return TrayDrill(questions=_QUESTIONS)


def _lesson_on_landmarks(learner: Learner) -> Sequence[Text]:
    system = learner.system
    decks = learner.context.rules.decks
    lines = [
        f"Your count is unbalanced, so you never divide. For {plural(decks, 'deck')}, learn these:",
        f"Starting count: {format_count(system.initial_count(decks))}.",
    ]
    key_count = landmarks.key_count(system, decks, learner.context.ramp)
    if key_count is not None:
        lines.append(f"Key count: {format_count(key_count)}. From here, raise your bet.")
    pivot = format_count(system.final_count(decks))
    lines.append(f"Pivot: {pivot}. Here your edge is the same however many cards are left.")
    return lines
