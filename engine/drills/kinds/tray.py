"""The decks left, judged from a discard tray."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.blackjack.cards import DECK_SIZE, QUARTER_DECK
from engine.chat.message import bold
from engine.chat.options import shared_option
from engine.chat.pictures import Tray
from engine.counting.true_count import TrueCountMethod
from engine.drills import landmarks
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, USUAL_QUESTIONS, DrillKind, Question, Verdict
from engine.drills.landmarks import Landmark
from engine.drills.steps import MOST_CHOICES, Ask, Attempt, Skill, quiz
from engine.drills.trays import HALF_DECK, MOST_DECKS_JUDGED_IN_QUARTERS, random_tray
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import plural

JUDGING_DECKS = Skill(key="tray", name="judging decks left", drill_arguments="tray")

_Subject = Tray | Landmark


@dataclass(frozen=True)
class TrayDrill(DrillKind[_Subject]):
    """Asks how many decks are left. An unbalanced system is asked for its landmarks instead."""

    name = "tray"
    skills = (JUDGING_DECKS, landmarks.LANDMARKS)

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "Decks left" if settings.system.balanced else landmarks.TITLE

    def steps(self, settings: DrillSettings, context: DrillContext) -> Sequence[Ask[_Subject]]:
        questions = self.questions or USUAL_QUESTIONS
        if not settings.system.balanced:
            return landmarks.landmark_quiz(settings, context, questions)
        return quiz([_ask_decks_left(settings.decks, context) for _ in range(questions)])

    def question(self, ask: Ask[_Subject], settings: DrillSettings) -> Question:
        if isinstance(ask.subject, Landmark):
            return ask.subject.question(settings)
        shoe = plural(settings.decks, "deck")
        return Question(
            "How many decks are left to deal?",
            details=[f"The shoe began with {shoe}. These are the discards."],
            picture=ask.subject,
        )

    def verdict(self, attempt: Attempt[_Subject], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        if isinstance(ask.subject, Landmark):
            return ask.subject.verdict()
        discarded = plural(settings.decks - float(ask.expected), "deck")
        answer = (bold(ask.written(ask.expected)), " left")
        return Verdict(answer, why=f"The tray holds about {discarded}.")


def _ask_decks_left(decks: int, context: DrillContext) -> Ask[Tray]:
    step = _step(decks, context.method)
    tray = random_tray(decks, step, context)
    possible_cards_left = range(step, decks * DECK_SIZE + 1, step)
    return Ask(
        subject=tray.picture,
        expected=tray.cards_left / DECK_SIZE,
        skill=JUDGING_DECKS,
        choices=tuple(cards / DECK_SIZE for cards in possible_cards_left),
    )


def _step(decks: int, method: TrueCountMethod) -> int:
    """The cards between two choices: few enough to need judging, and enough to fit on buttons."""
    if decks <= MOST_DECKS_JUDGED_IN_QUARTERS:
        return QUARTER_DECK
    quarters_fit = decks * DECK_SIZE // QUARTER_DECK <= MOST_CHOICES
    if quarters_fit and method.step <= QUARTER_DECK:
        return QUARTER_DECK
    return HALF_DECK
