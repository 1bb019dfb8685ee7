"""The first stage: how the game is played, and why counting works."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from engine.blackjack.cards import ACE, TEN, Card
from engine.blackjack.hand import Action, dealer_draws, total_of
from engine.chat.message import Button, Text, bold
from engine.chat.pictures import Dealt, DealtHand
from engine.counting.system import System
from engine.course import tables
from engine.course.marks import CleanTests, Standing
from engine.course.stage import DrillStage, Learner, RealHands, in_own_game
from engine.drills.context import DrillContext
from engine.drills.kind import AnyKind, DrillKind, Question, Verdict
from engine.drills.kinds.tags import TagsDrill
from engine.drills.options import DrillOptions
from engine.drills.plays import deal_points, hands_picture
from engine.drills.steps import Answer, Ask, Attempt, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Profile

_THEORY = Skill(key="theory", name="the game", drill_arguments="")  # no drill of `/drill` trains it


@dataclass(frozen=True, slots=True, kw_only=True)
class _Point:
    """A question on the game, with its answer and the reason for it."""

    question: str
    right: Answer
    choices: tuple[Answer, ...]
    why: str
    picture: Dealt


def _best_total(context: DrillContext) -> _Point:
    hand = (ACE, context.random.randint(2, 8), *context.random.choice([(), (TEN,)]))
    cards = deal_points(hand, context)
    with_the_ace_as_1 = sum(hand)
    return _Point(
        question=f"You hold {_ranks(cards)}. What's your best total?",
        right=total_of(hand).value,
        choices=(with_the_ace_as_1, with_the_ace_as_1 + 10, with_the_ace_as_1 - 1),
        why="An ace is 11, unless that would take you over 21.",
        picture=hands_picture(yours=cards),
    )


def _dealers_move(context: DrillContext) -> _Point:
    hand = (TEN, context.random.randint(5, 8))
    cards = deal_points(hand, context)
    return _Point(
        question=f"The dealer has {_ranks(cards)}. What must they do?",
        right=Action.HIT if dealer_draws(hand, context.rules) else Action.STAND,
        choices=(Action.HIT, Action.STAND),
        why="The dealer draws up to 16, and has no choice.",
        picture=hands_picture(dealer=cards),
    )


def _who_wins(context: DrillContext) -> _Point:
    yours = (TEN, context.random.randint(7, TEN))
    dealers = (TEN, context.random.randint(7, TEN))
    if sum(yours) > sum(dealers):
        winner = "you"
    elif sum(yours) < sum(dealers):
        winner = "the dealer"
    else:
        winner = "nobody"
    cards = deal_points((*dealers, *yours), context)
    dealers_cards, your_cards = cards[:2], cards[2:]
    return _Point(
        question=(
            f"You stand on {_ranks(your_cards)}, "
            f"and the dealer ends on {_ranks(dealers_cards)}. Who wins?"
        ),
        right=winner,
        choices=("you", "the dealer", "nobody"),
        why="The higher total wins, and equal totals are a push.",
        picture=hands_picture(dealer=dealers_cards, yours=your_cards),
    )


def _good_cards(context: DrillContext) -> _Point:
    return _Point(
        question="Which cards do you want left in the shoe?",
        right="tens and aces",
        choices=("tens and aces", "small cards", "neither"),
        why="They make blackjacks, which pay you extra, and they bust the dealer.",
        picture=Dealt(
            (_group("Tens and aces", (TEN, ACE), context), _group("Small cards", (3, 5), context))
        ),
    )


def _high_count(context: DrillContext) -> _Point:
    return _Point(
        question="Many small cards have gone, and your count is high. What do you do?",
        right="bet more",
        choices=("bet more", "bet less", "bet the same"),
        why="What is left is rich in tens and aces.",
        picture=Dealt((_group("Gone", (2, 4, 5, 6), context),)),
    )


def _ranks(cards: Sequence[Card]) -> str:
    return ",".join(card.rank.label for card in cards)


def _group(label: str, points: Sequence[int], context: DrillContext) -> DealtHand:
    return DealtHand(label, tuple(deal_points(points, context)))


_POINTS = (_best_total, _dealers_move, _who_wins, _good_cards, _high_count)


@dataclass(frozen=True)
class _TheoryQuiz(DrillKind[_Point]):
    """Asks one question on each point."""

    name = TagsDrill.name  # what its runs are stored as; their answers are under `_THEORY`
    skills = (_THEORY,)

    def title(self, settings: DrillSettings) -> str:
        return "The game"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[_Point]]:
        points = [make_point(context) for make_point in _POINTS]
        return quiz([_ask(point, context.random) for point in points])

    def question(self, ask: Ask[_Point], settings: DrillSettings) -> Question:
        return Question(ask.subject.question, picture=ask.subject.picture)

    def verdict(self, attempt: Attempt[_Point], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        return Verdict(("the answer is ", bold(ask.written(ask.expected))), why=ask.subject.why)


def _ask(point: _Point, random: Random) -> Ask[_Point]:
    in_any_order = tuple(random.sample(point.choices, len(point.choices)))
    return Ask(subject=point, expected=point.right, skill=_THEORY, choices=in_any_order)


class Basics(DrillStage):
    name = "basics"
    mark_in_words = f"all {len(_POINTS)} questions right"
    is_for_any_system = True
    real_hands = RealHands("Now try the game itself, with play chips.", tables.JUST_PLAYING)

    def title(self, system: System) -> str:
        return "The game, and why counting works"

    def lesson(self, learner: Learner) -> Sequence[Text]:
        dealer_hits = "up to 16"
        if learner.context.rules.hits_soft_17:
            dealer_hits += ", and on a 17 with an ace as 11"
        return (
            "You play against the dealer. Get closer to 21 than they do. Go over, and you bust.",
            "J, Q and K are 10. An ace is 11, or 1 if that would bust you. "
            "An ace and a 10 as your first cards are a blackjack, the best hand.",
            "You hit to take a card, and stand to stop. "
            f"The dealer has no choice: they hit {dealer_hits}. "
            "Equal totals are a push: nobody wins.",
            "Cards come from a box, the shoe, and stay out until the shuffle. "
            "Tens and aces left in it favour you. "
            "A count tells you when many are left, and then you bet more.",
        )

    def mark(self, context: DrillContext) -> CleanTests:
        return CleanTests(most_retaken=1)

    def drill(self, profile: Profile) -> DrillOptions:
        return in_own_game(_TheoryQuiz(), profile)

    def practice_buttons(self, profile: Profile) -> Sequence[Button]:
        return []

    def test(self, standing: Standing) -> AnyKind:
        return _TheoryQuiz()
