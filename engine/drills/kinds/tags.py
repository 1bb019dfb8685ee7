"""Single cards, pairs, and a whole deck at a glance."""

from itertools import product

from engine.blackjack.cards import DECK, DECK_SIZE, Card
from engine.blackjack.shoe import shuffled
from engine.drills.context import Kit
from engine.drills.options import MOST_CHOICES, DrillOptions
from engine.drills.steps import Ask, quiz
from engine.drills.topics import Topic

_CANCELLING, _OTHER_PAIRS = 4, 3  # if all cancelled, the answer would always be 0
_HELD_BACK = (3, 5)


def tags_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    system, random = options.system, kit.random
    singles = {(card.rank, system.tag(card)): (card,) for card in shuffled(1, random)}
    counted = [card for card in DECK if system.tag(card)]
    pairs = [(a, b) for a, b in product(counted, DECK) if a != b]
    cancelling = [pair for pair in pairs if not system.count(pair)] or pairs
    others = [pair for pair in pairs if system.count(pair)]
    chosen = random.choices(cancelling, k=_CANCELLING) + random.choices(others, k=_OTHER_PAIRS)
    random.shuffle(chosen)

    def ask(cards: tuple[Card, ...]) -> Ask:
        values = sorted({system.count(each) for each in product(DECK, repeat=len(cards))})
        choices = tuple(values) if len(values) <= MOST_CHOICES else ()
        return Ask(system.count(cards), cards, topic=Topic.TAG, choices=choices)

    return quiz([ask(cards) for cards in (*singles.values(), *chosen)])


def deck_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    start, asks = float(options.system.initial_count(1)), []
    for _ in range(options.questions or 1):
        cards = tuple(shuffled(1, kit.random)[kit.random.randint(*_HELD_BACK) :])
        asks.append(
            Ask(start + options.system.count(cards), cards, topic=Topic.DECK, subject=start)
        )
    return quiz(asks)


def deck_seconds(cards: int, seconds: float) -> float:
    """What all 52 would have taken, to a tenth."""
    return round(seconds * DECK_SIZE / cards, 1)
