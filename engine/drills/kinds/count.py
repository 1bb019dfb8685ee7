"""The running count, of cards that are shown on a timer."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, StrEnum, auto
from itertools import chain, pairwise
from random import Random

from engine.blackjack.cards import DECK, DECK_SIZE, Card, Rank
from engine.blackjack.events import RoundEvent, Shuffled
from engine.blackjack.play_out import HandToPlay, play_out
from engine.blackjack.round import Round
from engine.blackjack.rules import Rules
from engine.blackjack.seat import CHIP
from engine.blackjack.shoe import Shoe, shuffled
from engine.chat.keypad import EITHER_SIDE_OF_THE_CENTRE
from engine.chat.message import bold
from engine.chat.options import ON_OR_OFF, Choice, Notation, option
from engine.counting.system import System
from engine.counting.tracker import Position
from engine.drills.context import DrillContext
from engine.drills.kind import DrillKind, Question, Verdict
from engine.drills.outline import Distraction, outline_of
from engine.drills.steps import SEATS_IN_A_ROUND, Ask, Attempt, Frame, RoundOfHands, Show, Skill
from engine.errors import BadInput
from engine.players.drill_settings import SECONDS_A_DECK, DrillSettings, FrameSize, Pace
from engine.wording.phrases import ACES_QUESTION, COUNT_QUESTION, plural

COUNTING = Skill(
    key="count",
    name="keeping the count",
    drill_arguments="count",
    is_signed=True,
    is_running_count=True,
    is_on_the_practice_board=True,
)
COUNTING_ACES = Skill(key="aces", name="the ace side count", drill_arguments="count aces=on")

LESSON_CARDS = 15

_PICTURES = (Rank.JACK, Rank.QUEEN, Rank.KING)
# The groups of ranks that a shoe can be made rich in, by the word for each.
RANK_GROUPS: dict[str, tuple[Rank, ...]] = {
    **{rank.label: (rank,) for rank in Rank},
    "tens": (Rank.TEN, *_PICTURES),
    "pictures": _PICTURES,
}
CROSSING_ZERO = "zero"  # the other thing that a drill can focus on
_FOCUSES = (*RANK_GROUPS, CROSSING_ZERO)
_SHARE_IN_FOCUS = 1 / 3
_SWING_AROUND_ZERO = 2
_CARDS_TO_PICK_FROM = 3

# A whole shoe always ends on the same count, and a fixed cut would announce the last question.
_FEWEST_HELD_BACK = 5
_MOST_HELD_BACK = 10
_DEEPEST_PENETRATION = 85  # percent, for whole rounds
_SHORTEST_STRETCH = 3  # cards between two questions
_DISTRACTIONS_A_DECK = 3


class Layout(StrEnum):
    CARDS = "cards"
    TABLE = "table"  # whole rounds


class Check(Enum):
    """What a player can be asked to have kept track of."""

    COUNT = auto()
    ACES = auto()


CountSubject = Check | Distraction
CountStep = Show | Ask[CountSubject]


def _read_focus(text: str) -> str:
    by_spelling = {focus.casefold(): focus for focus in _FOCUSES} | {"t": "tens"}
    if text.casefold() not in by_spelling:
        raise ValueError(text)
    return by_spelling[text.casefold()]


@dataclass(frozen=True)
class CountDrill(DrillKind[CountSubject]):
    """Deals a shoe in frames, and asks for the count at moments that cannot be foreseen."""

    name = "count"
    skills = (COUNTING, COUNTING_ACES)
    is_quiz = False

    layout: Layout = option(
        "Cards alone, or whole rounds", Choice.of(Layout), example="table", default=Layout.CARDS
    )
    distract: bool = option(
        "Ask something else between frames", ON_OR_OFF, example="on", default=False
    )
    focus: str | None = option(
        "More of one rank, or of crossing zero",
        Notation("a rank, tens, pictures or zero", _read_focus, suggestions=_FOCUSES),
        example="7",
    )
    is_lesson: bool = False

    def __post_init__(self) -> None:
        if self.shows_whole_rounds and self.focus:
            raise BadInput("Whole rounds come from a real shoe, so they take no focus.")

    @property
    def shows_whole_rounds(self) -> bool:
        return self.layout is Layout.TABLE

    @property
    def needs_chart(self) -> bool:
        return self.shows_whole_rounds

    @property
    def is_weighted(self) -> bool:
        return self.focus is not None

    def title(self, settings: DrillSettings) -> str:
        return "First drill" if self.is_lesson else plural(settings.decks, "deck")

    def usual_settings(self, saved: DrillSettings, rules: Rules) -> DrillSettings:
        if not self.shows_whole_rounds:
            return saved
        # A delay that was saved for a few cards would be far too short for a round.
        deck_seconds = saved.pace.delay(saved.cards.mean) * DECK_SIZE / saved.cards.mean
        return replace(saved, pace=Pace.nearest(deck_seconds, SECONDS_A_DECK))

    def steps(self, settings: DrillSettings, context: DrillContext) -> Iterator[CountStep]:
        """Yields the steps as they are needed.

        Thousands of whole shoes of frames, held at once, would make garbage collection slow.
        """
        random = context.random
        next_check = self.cards_until_a_check(settings, random)
        next_distraction = self._cards_until_a_distraction(random)
        position = Position.at_start(settings.system, settings.decks)
        cards_seen = 0
        since_last_check: tuple[Card, ...] = ()
        frames: list[Frame] = []
        lead_up: list[Frame | Distraction] = []  # to the next question for the count

        for number, (hands, is_last) in enumerate(_marking_last(self._deal(settings, context)), 1):
            cards = tuple(chain.from_iterable(hands))
            frames.append(Frame(number, cards, position, hands if self.shows_whole_rounds else ()))
            position = position.after(cards, settings.system)
            cards_seen += len(cards)
            since_last_check += cards
            lead_up.append(frames[-1])

            asks: list[Ask[CountSubject]] = []
            if cards_seen >= next_distraction:
                terms = Distraction(first=random.randint(6, 39), second=random.randint(3, 19))
                asks.append(ask_sum(terms))
                lead_up.append(terms)
                next_distraction = cards_seen + self._cards_until_a_distraction(random)
            if is_last or cards_seen >= next_check:
                ask = ask_count(position, since_last_check, settings.system)
                asks.append(replace(ask, outline=outline_of(lead_up)))
                lead_up = []
                if settings.counts_aces:
                    asks.append(ask_aces(position, since_last_check))
                since_last_check = ()
                next_check += self.cards_until_a_check(settings, random)
            if asks:
                yield Show(tuple(frames), after=position)
                yield from asks[:-1]
                yield replace(asks[-1], is_last=is_last)
                frames = []

    def question(self, ask: Ask[CountSubject], settings: DrillSettings) -> Question:
        match ask.subject:
            case Check.COUNT:
                return Question(COUNT_QUESTION)
            case Check.ACES:
                return Question(ACES_QUESTION)
            case Distraction(first, second):
                return Question(f"Hold your count. What's {first} + {second}?")

    def verdict(self, attempt: Attempt[CountSubject], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        answer = bold(ask.written(ask.expected))
        go_on = "" if ask.is_last else f"Go on from {ask.written(ask.expected)}."
        match ask.subject:
            case Check.COUNT:
                return Verdict(("the count is ", answer), after_a_miss=go_on)
            case Check.ACES:
                return Verdict(("the ace count is ", answer), after_a_miss=go_on)
            case Distraction():
                return Verdict(("it's ", answer), why="Back to the cards.")

    def cards_until_a_check(self, settings: DrillSettings, random: Random) -> float:
        return _random_stretch(settings.checks, random)

    def _cards_until_a_distraction(self, random: Random) -> float:
        return _random_stretch(_DISTRACTIONS_A_DECK if self.distract else 0, random)

    def _deal(self, settings: DrillSettings, context: DrillContext) -> Iterator[RoundOfHands]:
        """The cards of each frame. Where a frame is no round, they make up one hand."""
        if self.shows_whole_rounds:
            return _rounds_of_one_shoe(context)
        random = context.random
        if self.focus is None:
            shoe = shuffled(settings.decks, random)
        elif self.focus == CROSSING_ZERO:
            shoe = _shoe_that_crosses_zero(settings, random)
        else:
            shoe = _shoe_rich_in(RANK_GROUPS[self.focus], settings.decks, random)
        if self.is_lesson:
            dealt = LESSON_CARDS
        else:
            dealt = len(shoe) - random.randint(_FEWEST_HELD_BACK, _MOST_HELD_BACK)
        return _in_frames(shoe[:dealt], settings.cards, random)


def ask_count(position: Position, cards: tuple[Card, ...], system: System) -> Ask[CountSubject]:
    """Asks for the running count at `position`, which was reached by `cards`."""
    last_announced = position.running - system.count(cards)
    return Ask(
        subject=Check.COUNT,
        expected=position.running,
        skill=COUNTING,
        grid_centre=last_announced,
        cards=cards,
    )


def ask_aces(position: Position, cards: tuple[Card, ...]) -> Ask[CountSubject]:
    last_announced = position.aces - sum(card.rank is Rank.ACE for card in cards)
    return Ask(
        subject=Check.ACES,
        expected=position.aces,
        skill=COUNTING_ACES,
        grid_centre=last_announced + EITHER_SIDE_OF_THE_CENTRE,  # since it can only have risen
        cards=cards,
    )


def ask_sum(terms: Distraction) -> Ask[CountSubject]:
    return Ask(subject=terms, expected=terms.first + terms.second, skill=None)


def _random_stretch(times_a_deck: float, random: Random) -> float:
    """The cards until something next happens.

    The length is exponential, so that the wait so far says nothing of what is left of it.
    """
    if not times_a_deck:
        return math.inf
    mean_beyond_shortest = DECK_SIZE / times_a_deck - _SHORTEST_STRETCH
    return _SHORTEST_STRETCH + random.expovariate(1 / mean_beyond_shortest)


def _marking_last(frames: Iterator[RoundOfHands]) -> Iterator[tuple[RoundOfHands, bool]]:
    """Pairs each frame's cards with whether they are the last."""
    nothing: RoundOfHands = ()
    for hands, following in pairwise(chain(frames, [nothing])):
        yield hands, following == nothing


def _in_frames(cards: list[Card], size: FrameSize, random: Random) -> Iterator[RoundOfHands]:
    """Splits cards into frames. Those too few to fill one stay in the shoe."""
    while len(cards) >= size.fewest:
        taken = random.randint(size.fewest, size.most)
        yield (tuple(cards[:taken]),)
        cards = cards[taken:]


def _rounds_of_one_shoe(context: DrillContext) -> Iterator[RoundOfHands]:
    """Plays a shoe by the chart. A round that runs out of cards is left out."""
    rules = replace(context.rules, penetration=min(context.rules.penetration, _DEEPEST_PENETRATION))
    shoe = Shoe(rules, context.random)
    events: list[RoundEvent] = []
    while Shuffled(mid_round=False) not in events:
        game = Round(rules, shoe, [CHIP] * SEATS_IN_A_ROUND)
        events = game.deal()
        for step in play_out(game, events):
            if isinstance(step, HandToPlay):
                step.action = context.chart.choices(step.points, step.up, step.legal)[0]
        if Shuffled(mid_round=True) in events:
            return
        players_hands = [tuple(hand.cards) for seat in game.seats for hand in seat.hands]
        yield (tuple(game.dealer), *players_hands)


def _shoe_rich_in(ranks: tuple[Rank, ...], decks: int, random: Random) -> list[Card]:
    in_focus = [card for card in DECK if card.rank in ranks]
    return [
        random.choice(in_focus if random.random() < _SHARE_IN_FOCUS else DECK)
        for _ in range(decks * DECK_SIZE)
    ]


def _shoe_that_crosses_zero(settings: DrillSettings, random: Random) -> list[Card]:
    """Cards that push the count a little below zero, then a little above, and so on."""
    system = settings.system
    count = system.initial_count(settings.decks)
    is_rising = False
    cards = []
    for _ in range(settings.decks * DECK_SIZE):
        if count <= -_SWING_AROUND_ZERO:
            is_rising = True
        elif count >= _SWING_AROUND_ZERO:
            is_rising = False
        offered = random.sample(DECK, _CARDS_TO_PICK_FROM)
        card = max(offered, key=system.tag) if is_rising else min(offered, key=system.tag)
        cards.append(card)
        count += system.tag(card)
    return cards
