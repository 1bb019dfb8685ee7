"""Five questions on how the game is played, and why counting works."""

from engine.blackjack.cards import ACE, TEN
from engine.blackjack.hand import Action, dealer_draws, total_of
from engine.drills.context import Kit
from engine.drills.options import DrillOptions
from engine.drills.steps import Answer, Ask, quiz
from engine.drills.subjects import Point, Theory
from engine.drills.topics import Topic

_WINNERS = ("you", "the dealer", "nobody")
_CARDS = ("tens and aces", "small cards", "neither")
_BETS = ("bet more", "bet less", "bet the same")


def theory_drill(_: DrillOptions, kit: Kit) -> list[Ask]:
    random = kit.random

    def ask(subject: Theory, expected: Answer, *choices: Answer) -> Ask:
        mixed = tuple(random.sample(choices, len(choices)))
        return Ask(expected, topic=Topic.THEORY, subject=subject, choices=mixed)

    hand = (ACE, random.randint(2, 8), *random.choice([(), (TEN,)]))
    dealers = (TEN, random.randint(5, 8))
    move = Action.HIT if dealer_draws(dealers, kit.rules) else Action.STAND
    mine, theirs = ((TEN, random.randint(7, TEN)) for _ in range(2))
    winner = _WINNERS[2 if mine == theirs else mine < theirs]
    totals = (sum(hand), sum(hand) + 10, sum(hand) - 1)
    return quiz(
        [
            ask(Theory(Point.TOTAL, hand), total_of(hand).value, *totals),
            ask(Theory(Point.DEALER, dealers=dealers), move, Action.HIT, Action.STAND),
            ask(Theory(Point.WINNER, mine, theirs), winner, *_WINNERS),
            ask(Theory(Point.GOOD_CARDS), _CARDS[0], *_CARDS),
            ask(Theory(Point.HIGH_COUNT), _BETS[0], *_BETS),
        ]
    )
