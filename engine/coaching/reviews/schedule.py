"""When a missed play is to be asked again. FSRS sets the intervals, for 90% recall."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler, State

from engine.blackjack.composition import full_shoe, minus
from engine.blackjack.rules import Rules
from engine.drills.review_item import ReviewItem

_ITEMS_A_SITTING = 20

# A miss is due at once, and a right answer then puts it off by days.
_AT_ONCE = (timedelta(0),)
_SCHEDULER = Scheduler(learning_steps=_AT_ONCE, relearning_steps=_AT_ONCE, enable_fuzzing=False)


@dataclass(frozen=True, slots=True)
class Memory:
    """What FSRS believes of how well a player knows one item. Times are in seconds since 1970."""

    state: int
    stability: float | None
    difficulty: float | None
    reviewed_at: float
    due_at: float


@dataclass(frozen=True, slots=True)
class Scheduled:
    """An item that a player once missed."""

    item: ReviewItem
    seconds_until_due: float

    @property
    def is_due(self) -> bool:
        return self.seconds_until_due <= 0


Schedule = Sequence[Scheduled]  # the soonest comes first


def after_answer(memory: Memory | None, *, right: bool, now: float) -> Memory:
    """The memory of an item once it has been answered. It is None before the first miss."""
    if memory is None:
        card = Card(card_id=0)
    else:
        card = Card(
            card_id=0,
            state=State(memory.state),
            step=0,
            stability=memory.stability,
            difficulty=memory.difficulty,
            due=_moment(memory.due_at),
            last_review=_moment(memory.reviewed_at),
        )
    card, _ = _SCHEDULER.review_card(card, Rating.Good if right else Rating.Again, _moment(now))
    return Memory(
        state=int(card.state),
        stability=card.stability,
        difficulty=card.difficulty,
        reviewed_at=_moment(now).timestamp(),
        due_at=card.due.timestamp(),
    )


def scheduled(item: ReviewItem, *, due_at: float, now: float) -> Scheduled:
    # The time is rounded as `due_at` was, or what is due at once could be a microsecond away.
    return Scheduled(item, seconds_until_due=due_at - _moment(now).timestamp())


def playable_in(rules: Rules, schedule: Schedule) -> Schedule:
    """Leaves out what this game cannot deal, such as five aces from one deck."""
    return [entry for entry in schedule if _can_be_dealt(entry.item, rules)]


def next_sitting(schedule: Schedule) -> list[ReviewItem]:
    """The items to ask now, those that have waited longest first."""
    return [entry.item for entry in schedule if entry.is_due][:_ITEMS_A_SITTING]


def _can_be_dealt(item: ReviewItem, rules: Rules) -> bool:
    if item.matchup is None:
        return True
    cards_left = minus(full_shoe(rules.decks), item.matchup.cards)
    return min(cards_left) >= 0


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
