"""Cards for a counting drill that are not simply a shuffled shoe."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from engine.blackjack.cards import DECK, DECK_SIZE, Card
from engine.blackjack.events import RoundEvent, Shuffled
from engine.blackjack.round import Phase, Round
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import Shoe
from engine.drills.context import Kit
from engine.drills.options import FOCUS_RANKS, TABLE_SEATS, DrillOptions

_FOCUS_SHARE = 1 / 3
_DEEPEST = 85  # percent


def rounds(kit: Kit) -> Iterator[tuple[tuple[Card, ...], ...]]:
    """One shoe, played by the chart. Each round's hands, the dealer's first."""
    rules = replace(kit.rules, penetration=min(kit.rules.penetration, _DEEPEST))
    shoe, events = Shoe(rules, kit.random), list[RoundEvent]()
    while Shuffled(mid_round=False) not in events:
        game = Round(rules, shoe, [CHIP] * TABLE_SEATS)
        events = game.deal()
        if game.phase is Phase.INSURANCE:
            events += game.insure(())
        while turn := game.turn:
            hand, up = game.seats[turn.seat].hands[turn.hand].points, game.dealer[0].rank.points
            events += game.apply(kit.chart.choices(hand, up, game.legal())[0])
        if Shuffled(mid_round=True) in events:
            return
        yield (tuple(game.dealer), *(tuple(h.cards) for seat in game.seats for h in seat.hands))


def focused_shoe(options: DrillOptions, random: Random) -> list[Card]:
    """Rich in some ranks; or else in an order that keeps the count crossing zero."""
    system, size = options.system, options.decks * DECK_SIZE
    if ranks := FOCUS_RANKS[options.focus]:
        wanted = [card for card in DECK if card.rank in ranks]
        return [
            random.choice(wanted if random.random() < _FOCUS_SHARE else DECK) for _ in range(size)
        ]
    cards, count, aim = [], system.initial_count(options.decks), -2
    for _ in range(size):
        aim = -aim if count / aim >= 1 else aim
        card = min(random.sample(DECK, 3), key=lambda it: -system.tag(it) * aim)
        cards.append(card)
        count += system.tag(card)
    return cards
