"""Basic strategy, and the indices from both sides."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product

from engine.analysis.starting_hands import STARTS
from engine.blackjack.cards import ACE, DECK, POINTS, UPCARDS, Card
from engine.blackjack.hand import BEST_TOTAL, Action, legal_actions, total_of
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.notation import Matchup
from engine.counting.tracker import Count
from engine.drills.context import Kit
from engine.drills.options import DrillOptions, Hands
from engine.drills.review_item import ReviewItem
from engine.drills.steps import Ask, quiz
from engine.drills.subjects import Play
from engine.drills.topics import Topic
from engine.strategy.chart import Chart, Kind, Row, row_of
from engine.strategy.grader import Advice, Grader, Situation
from engine.strategy.indices import NO_INDICES, Index, Indices

QUESTIONS = 20
_HARD_CASE = 5  # times as often as an easy one
_KINDS = {Hands.HARD: Kind.HARD, Hands.SOFT: Kind.SOFT, Hands.PAIRS: Kind.PAIR}
_THREE_CARDS = tuple(it for it in combinations_with_replacement(POINTS, 3) if sum(it) < BEST_TOTAL)


def strategy_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    starts: dict[Row, list[tuple[int, ...]]] = {}
    for hand in STARTS:
        wanted = _KINDS.get(options.hands, row_of(hand).kind) is row_of(hand).kind
        if wanted and total_of(hand).value < BEST_TOTAL:
            starts.setdefault(row_of(hand), []).append(hand)
    cells = list(product(starts, UPCARDS))
    weights = [_HARD_CASE if rival_play(kit.chart, *cell) else 1 for cell in cells]
    drawn = kit.random.choices(cells, weights, k=options.questions or QUESTIONS)
    items = (ReviewItem(Matchup(kit.random.choice(starts[row]), up)) for row, up in drawn)
    return quiz([ask_about(item, kit) for item in items])


def index_drill(options: DrillOptions, kit: Kit) -> list[Ask]:
    """The most valuable indices come up most."""
    entries = index_entries(kit)
    pairs: list[list[ReviewItem]] = []
    while entries and 2 * len(pairs) < (options.questions or QUESTIONS):
        [place] = kit.random.choices(
            range(len(entries)), [1 / (n + 3) for n in range(len(entries))]
        )
        pairs.append(entries.pop(place))
    return both_sides(pairs, kit)


def index_entries(kit: Kit) -> list[list[ReviewItem]]:
    """For each index that can change a play: a hand just below it, and the same at it."""
    insurance = kit.indices.insurance
    entries = [] if insurance is None else [[ReviewItem(None, it) for it in _sides(insurance)]]
    return entries + [items for index in kit.indices.plays if (items := _turning(index, kit))]


def both_sides(entries: Sequence[list[ReviewItem]], kit: Kit) -> list[Ask]:
    items = [item for entry in entries for item in entry]
    kit.random.shuffle(items)
    return quiz([ask_about(item, kit) for item in items])


def ask_about(item: ReviewItem, kit: Kit) -> Ask:
    topic = Topic.PLAY if item.count is None else Topic.INDEX
    if item.matchup is None:
        index = None if item.count is None else kit.indices.insurance
        insures = item.count is not None and kit.indices.insures(item.count)
        up, *hand = _cards((ACE, *kit.random.choices(range(2, 10), k=2)), kit)
        subject = Play(item, tuple(hand), up, insure_at=index)
        return Ask(INSURE if insures else DECLINE, (), False, topic, subject, (INSURE, DECLINE))
    situation, advice = _advise(item, kit)
    also_right: set[Action] = set()
    if item.count is None:
        evs = kit.evs[tuple(sorted(item.matchup.hand)), item.matchup.up]
        also_right = Grader(kit.chart, NO_INDICES).accepted(situation, evs)
    up, *hand = _cards((item.matchup.up, *item.matchup.hand), kit)
    kit.random.shuffle(hand)
    subject = Play(item, tuple(hand), up, advice.indices)
    return Ask(advice.action, (), False, topic, subject, tuple(situation.legal), tuple(also_right))


def rival_play(chart: Chart, row: Row, up: int) -> Action | None:
    """The other play of a neighbouring cell. A cell that has one is easily got wrong."""
    place = UPCARDS.index(up)
    beside = [(row, each) for each in UPCARDS[max(place - 1, 0) : place + 2]]
    beside += [(Row(row.kind, row.number + n), up) for n in (-1, 1) if row.kind is not Kind.PAIR]
    plays = (chart.cells[cell][0] for cell in beside if cell in chart.cells)
    return next((play for play in plays if play is not chart.cells[row, up][0]), None)


def most_valuable(indices: Indices, plays: int) -> Indices:
    return Indices(indices.source, indices.plays[:plays], indices.insurance)


def _advise(item: ReviewItem, kit: Kit) -> tuple[Situation, Advice]:
    assert item.matchup is not None
    hand, count = item.matchup.hand, None if item.count is None else Count(item.count, None)
    situation = Situation(hand, item.matchup.up, legal_actions(hand, kit.rules), count)
    return situation, Grader(kit.chart, kit.indices).advise(situation)


def _turning(index: Index, kit: Kit) -> list[ReviewItem] | None:
    """With three cards, where two would be surrendered or doubled on both sides."""
    for hand in _hands_in(index.row, kit):
        items = [ReviewItem(Matchup(hand, index.up), count) for count in _sides(index.count)]
        if len({_advise(item, kit)[1].action for item in items}) > 1:
            return items
    return None


def _hands_in(row: Row, kit: Kit) -> Iterator[tuple[int, ...]]:
    for size in (STARTS, _THREE_CARDS):
        hands = [hand for hand in size if row_of(hand) == row]
        yield from kit.random.sample(hands, min(len(hands), 1))


def _sides(index: float) -> tuple[int, int]:
    return math.ceil(index) - 1, math.ceil(index)


def _cards(points: Sequence[int], kit: Kit) -> list[Card]:
    deck = kit.random.sample(DECK, len(DECK)) * kit.rules.decks
    return [deck.pop(next(n for n, c in enumerate(deck) if c.rank.points == it)) for it in points]
