"""The cards of a ranked run, a daily shoe or a race: short stretches, with a count after each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

from engine.blackjack.cards import Card
from engine.blackjack.shoe import shuffled
from engine.counting.tracker import Position
from engine.drills.context import DrillContext
from engine.drills.kinds.count import CountDrill, CountStep, ask_count
from engine.drills.outline import outline_of
from engine.drills.steps import Frame, Show
from engine.players.drill_settings import DrillSettings

# A ranked run or a daily asks enough counts that guessing will not pass it, however often tried.
COUNTS_A_RUN = 5

_SHORTEST_STRETCH = 12  # cards
_LONGEST_STRETCH = 18

Stretch = Sequence[Card]


def deal_stretches(
    settings: DrillSettings,
    how_many: int,
    random: Random,
    *,
    shortest: int = _SHORTEST_STRETCH,
    longest: int = _LONGEST_STRETCH,
) -> list[Stretch]:
    """Stretches from one fresh shoe, each a whole number of frames long if the shortest is."""
    shoe = shuffled(settings.decks, random)
    stretches: list[Stretch] = []
    for _ in range(how_many):
        length = random.randrange(shortest, longest + 1, settings.cards.most)
        stretches.append([shoe.pop() for _ in range(length)])
    return stretches


def shows_of(stretches: Sequence[Stretch], settings: DrillSettings) -> Iterator[Show]:
    """Cuts each stretch into frames. The count and the frames' numbers run on between them."""
    position = Position.at_start(settings.system, settings.decks)
    frame_size = settings.cards.most
    frame_number = 0
    for stretch in stretches:
        frames = []
        for start in range(0, len(stretch), frame_size):
            frame_number += 1
            cards = tuple(stretch[start : start + frame_size])
            frames.append(Frame(frame_number, cards, before=position))
            position = position.after(cards, settings.system)
        yield Show(tuple(frames), after=position)


@dataclass(frozen=True)
class StretchDrill(CountDrill):
    """A counting drill that asks for the count after each stretch."""

    stretches: Sequence[Stretch] | None = None  # with None, each run deals its own
    skipped: int = 0  # how many of them to leave out at the start, though their count carries on

    def steps(self, settings: DrillSettings, context: DrillContext) -> Iterator[CountStep]:
        stretches = self.stretches or deal_stretches(settings, COUNTS_A_RUN, context.random)
        all_shows = list(zip(stretches, shows_of(stretches, settings), strict=True))
        for stretch, show in all_shows[self.skipped :]:
            yield show
            ask = ask_count(show.after, tuple(stretch), settings.system)
            if self.stretches is None:  # any other cards may yet be dealt to someone else
                ask = replace(ask, outline=outline_of(show.frames))
            yield replace(ask, is_last=stretch is stretches[-1])
