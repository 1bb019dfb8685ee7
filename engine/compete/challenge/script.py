"""A challenge's cards as they were shown, and the kind of drill that shows them again."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice

from engine.blackjack.cards import Card
from engine.counting.tracker import Position
from engine.drills.context import DrillContext
from engine.drills.kinds.count import (
    CountDrill,
    CountStep,
    CountSubject,
    Layout,
    ask_aces,
    ask_count,
    ask_sum,
)
from engine.drills.options import DrillOptions
from engine.drills.outline import Distraction, FrameShape, read_outline
from engine.drills.steps import Ask, Frame, Show
from engine.players.drill_settings import SECONDS_A_FRAME, AceCount, DrillSettings, FrameSize, Pace


@dataclass(frozen=True, slots=True, kw_only=True)
class ShownStretch:
    """The cards before one question for the count, as they are stored with its answer."""

    cards: str  # their codes
    outline: str  # see `engine.drills.outline`


@dataclass(frozen=True, slots=True, kw_only=True)
class Script:
    """All that it takes to show a counting drill's cards again. It holds nobody's system."""

    stretches: Sequence[ShownStretch]
    decks: int
    delay: float  # seconds a frame
    counts_aces: bool

    @property
    def frames(self) -> list[FrameShape]:
        steps = chain.from_iterable(read_outline(stretch.outline) for stretch in self.stretches)
        return [step for step in steps if isinstance(step, FrameShape)]

    @property
    def cards(self) -> int:
        return sum(frame.cards for frame in self.frames)

    def options_for(self, saved: DrillSettings) -> DrillOptions:
        """The drill of these cards, in a player's own system and way of showing cards."""
        frames = self.frames
        sizes = [frame.cards for frame in frames]
        layout = Layout.TABLE if frames[0].is_a_round else Layout.CARDS
        return DrillOptions(
            kind=_SentDrill(layout=layout, stretches=self.stretches),
            decks=self.decks,
            cards=FrameSize(min(sizes), max(sizes)),
            pace=Pace(self.delay, SECONDS_A_FRAME),
            aces=AceCount.ON if self.counts_aces else AceCount.OFF,
            system=saved.system,
            show=saved.show,
        )


@dataclass(frozen=True)
class _SentDrill(CountDrill):
    """Shows the frames that another player saw, and asks what they were asked."""

    name = "challenge"  # so that it sets no record among a player's own counting drills

    stretches: Sequence[ShownStretch] = ()

    @property
    def has_known_cards(self) -> bool:
        return True

    def steps(self, settings: DrillSettings, context: DrillContext) -> Iterator[CountStep]:
        position = Position.at_start(settings.system, settings.decks)
        frame_number = 0
        for number, stretch in enumerate(self.stretches, start=1):
            cards = tuple(Card.from_code(code) for code in stretch.cards.split())
            undealt = iter(cards)
            frames: list[Frame] = []
            for step in read_outline(stretch.outline):
                if isinstance(step, Distraction):
                    yield Show(tuple(frames), after=position)
                    yield ask_sum(step)
                    frames = []
                    continue
                hands = tuple(tuple(islice(undealt, size)) for size in step.hand_sizes)
                in_frame = tuple(chain.from_iterable(hands))
                frame_number += 1
                frames.append(
                    Frame(frame_number, in_frame, position, hands if step.is_a_round else ())
                )
                position = position.after(in_frame, settings.system)
            if frames:
                yield Show(tuple(frames), after=position)

            asks: list[Ask[CountSubject]] = [ask_count(position, cards, settings.system)]
            if settings.counts_aces:
                asks.append(ask_aces(position, cards))
            yield from asks[:-1]
            yield replace(asks[-1], is_last=number == len(self.stretches))
