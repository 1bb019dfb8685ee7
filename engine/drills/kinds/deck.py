"""A whole deck, laid out and counted against the clock."""

from dataclasses import dataclass, replace

from engine.blackjack.cards import DECK_SIZE
from engine.blackjack.rules import Rules
from engine.blackjack.shoe import shuffled
from engine.chat.message import bold
from engine.chat.options import shared_option
from engine.chat.pictures import LaidOut
from engine.counting.notation import format_count
from engine.drills.context import DrillContext
from engine.drills.kind import QUESTIONS, DrillKind, Question, Verdict
from engine.drills.steps import Ask, Attempt, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import seconds

COUNTING_DOWN = Skill(
    key="deck",
    name="counting down a deck",
    drill_arguments="deck",
    is_signed=True,
    is_running_count=True,
)

# Some cards are held back, since a whole deck always ends on the same count.
_FEWEST_HELD_BACK = 3
_MOST_HELD_BACK = 5


@dataclass(frozen=True)
class DeckDrill(DrillKind[None]):
    """Shows most of a deck at once, and times the answer."""

    name = "deck"
    skills = (COUNTING_DOWN,)

    questions: int | None = shared_option(QUESTIONS)

    def title(self, settings: DrillSettings) -> str:
        return "A deck against the clock"

    def usual_settings(self, saved: DrillSettings, rules: Rules) -> DrillSettings:
        return replace(saved, decks=1)

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[None]]:
        system = settings.system
        start = system.initial_count(1)
        asks = []
        for _ in range(self.questions or 1):
            deck = shuffled(1, context.random)
            held_back = context.random.randint(_FEWEST_HELD_BACK, _MOST_HELD_BACK)
            cards = tuple(deck[held_back:])
            ask = Ask(
                subject=None,
                expected=start + system.count(cards),
                skill=COUNTING_DOWN,
                grid_centre=start,
                cards=cards,
            )
            asks.append(ask)
        return quiz(asks)

    def question(self, ask: Ask[None], settings: DrillSettings) -> Question:
        start = format_count(settings.system.initial_count(1))
        return Question(
            f"The clock is running! From {start}, what's the running count?",
            picture=LaidOut(ask.cards),
        )

    def verdict(self, attempt: Attempt[None], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        answer = ("the count is ", bold(ask.written(ask.expected)))
        if not attempt.correct:
            return Verdict(answer)
        return Verdict(answer, why=f"That's {seconds(seconds_for_a_deck(attempt))} a deck.")


def seconds_for_a_deck(attempt: Attempt[object]) -> float:
    """What all 52 cards would have taken at the speed of this answer, to a tenth of a second."""
    return round(attempt.seconds * DECK_SIZE / len(attempt.ask.cards), 1)
