"""The fixed shoes of ranked runs and of the daily."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.shoe import shuffled
from engine.counting.tracker import Position
from engine.drills.context import Kit
from engine.drills.options import DrillOptions
from engine.drills.steps import Ask, Frame, Show, Step
from engine.players.drill_settings import SECONDS_A_FRAME, FrameSize, Pace

# So many that no run is got right by guessing, however often it is tried.
QUESTIONS = 5
RANKED_PLAYS = 20
DAILY = DrillOptions(2, FrameSize(2, 2), Pace(2, SECONDS_A_FRAME), aces=False)
DAILY_PASS = 3
_DECKS = 2
_STRETCH = (12, 18)  # cards

Stretches = Sequence[Sequence[Card]]


def stretches(
    random: Random, cards_a_frame: int, how_many: int = QUESTIONS, decks: int = _DECKS
) -> Stretches:
    shoe, (fewest, most) = shuffled(decks, random), _STRETCH
    sizes = (random.randrange(fewest, most + 1, cards_a_frame) for _ in range(how_many))
    return [[shoe.pop() for _ in range(size)] for size in sizes]


def ranked_count(options: DrillOptions, kit: Kit) -> Iterator[Step]:
    return dealt(stretches(kit.random, options.cards.most), options)


def dealt(shoe: Stretches, options: DrillOptions) -> Iterator[Step]:
    at, number, size = Position.at_start(options.system, options.decks), 0, options.cards.most
    for stretch in shoe:
        frames = []
        for start in range(0, len(stretch), size):
            frames.append(Frame(number := number + 1, tuple(stretch[start : start + size]), at))
            at = at.after(frames[-1].cards, options.system)
        yield Show(tuple(frames), at)
        yield Ask(at.running, tuple(stretch), last=stretch is shoe[-1])
