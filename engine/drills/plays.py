"""Questions on how to play a hand, which the strategy drill, the index drill and reviews ask."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.blackjack.cards import ACE, DECK, TEN, UPCARDS, Card, printed
from engine.blackjack.hand import Action, legal_actions, total_of
from engine.blackjack.moves import DECLINE, INSURE
from engine.blackjack.notation import Matchup
from engine.blackjack.seat import points_of
from engine.chat.message import Text, bold
from engine.chat.pictures import Dealt, DealtHand
from engine.counting.notation import format_count
from engine.counting.tracker import Count
from engine.drills.context import DrillContext
from engine.drills.kind import DrillKind, Question, Verdict
from engine.drills.reasons import why_the_play
from engine.drills.review_item import ReviewItem
from engine.drills.steps import Ask, Attempt, Skill
from engine.lookups.views.indices import index_sentence
from engine.players.drill_settings import DrillSettings
from engine.strategy.chart import Chart, Kind, Row
from engine.strategy.grader import Advice, Grader, Situation
from engine.strategy.indices import NO_INDICES, Index
from engine.wording.buttons import PLAY_COLOURS
from engine.wording.phrases import count_name, printed_hand, with_suits

PLAYING = Skill(key="play", name="playing the hand", drill_arguments="strategy")
INDEX_PLAYS = Skill(key="index", name="indices", drill_arguments="index")


@dataclass(frozen=True, slots=True)
class Play:
    """A review item, dealt as real cards."""

    item: ReviewItem
    hand: tuple[Card, ...]
    upcard: Card
    indices: tuple[Index, ...] = ()  # those that had a say
    insurance_index: float | None = None


@dataclass(frozen=True)
class PlayDrill(DrillKind[Play]):
    """The base of the kinds whose questions come from `ask_about`. It words them."""

    needs_chart = True

    def question(self, ask: Ask[Play], settings: DrillSettings) -> Question:
        play = ask.subject
        details: list[Text] = [
            f"Dealer: {play.upcard}",
            f"You: {with_suits(play.hand)} ({total_of(points_of(play.hand))})",
        ]
        if play.item.count is not None:
            label = count_name(settings.system).capitalize()
            details.append((f"{label} ", bold(format_count(play.item.count))))
        return Question(
            "Your play?" if play.item.matchup else "Insurance?",
            details,
            picture=hands_picture(dealer=(play.upcard, None), yours=play.hand),
        )

    def verdict(self, attempt: Attempt[Play], settings: DrillSettings) -> Verdict:
        play = attempt.ask.subject
        expected = str(attempt.ask.expected)
        if attempt.correct and attempt.given != expected:
            answer = f"{attempt.given} is as good with those very cards"
            return Verdict(answer, why=f"The chart says {expected}.")
        situation = _in_words(play.item.matchup) if play.item.matchup else "insurance"
        if play.item.count is not None:
            situation += f" at {format_count(play.item.count)}"
        return Verdict((f"{situation}: ", bold(expected)), why=_reason(attempt))


def hands_picture(*, dealer: Sequence[Card | None] = (), yours: Sequence[Card] = ()) -> Dealt:
    """The dealer's cards beside the player's. Either may be left out."""
    hands = (DealtHand("Dealer", tuple(dealer)), DealtHand("You", tuple(yours)))
    return Dealt(tuple(hand for hand in hands if hand.cards))


def _in_words(matchup: Matchup) -> str:
    return f"{printed_hand(matchup.hand)} against {printed(matchup.up)}"


def _reason(attempt: Attempt[Play]) -> str:
    play = attempt.ask.subject
    if play.indices:
        return f"Index: {index_sentence(play.indices)}."
    if play.item.matchup:
        if attempt.correct:
            return ""
        chosen = None if attempt.given is None else str(attempt.given)
        return why_the_play(play.item.matchup, Action(str(attempt.ask.expected)), instead_of=chosen)
    if play.insurance_index is None:
        return "Without an index, never insure."
    return f"Insure from {format_count(play.insurance_index)}."


def ask_about(item: ReviewItem, context: DrillContext) -> Ask[Play]:
    """Deals an item as real cards, and works out the right answer for the player's game."""
    if item.matchup is None:
        return _ask_about_insurance(item, context)
    matchup = item.matchup
    situation = _situation(matchup, item.count, context)
    advice = advice_at(matchup, item.count, context)
    also_right: set[Action] = set()
    if item.count is None:
        evs = context.evs[tuple(sorted(matchup.hand)), matchup.up]
        also_right = Grader(context.chart, NO_INDICES).accepted(situation, evs)
    upcard, *hand = deal_points((matchup.up, *matchup.hand), context)
    context.random.shuffle(hand)
    return Ask(
        subject=Play(item, tuple(hand), upcard, indices=advice.indices),
        expected=advice.action,
        skill=_skill_of(item),
        choices=tuple(play for play in PLAY_COLOURS if play in situation.legal),
        also_right=tuple(also_right),
        review_item=item,
    )


def advice_at(matchup: Matchup, count: float | None, context: DrillContext) -> Advice:
    """The play at a working count, by the chart and the player's indices."""
    return Grader(context.chart, context.indices).advise(_situation(matchup, count, context))


def rival_play(chart: Chart, row: Row, up: int) -> Action | None:
    """The different play of a neighbouring cell, if any. It makes a cell easy to get wrong."""
    column = UPCARDS.index(up)
    neighbours = [(row, upcard) for upcard in UPCARDS[max(column - 1, 0) : column + 2]]
    if row.kind is not Kind.PAIR:
        neighbours += [(Row(row.kind, total), up) for total in (row.number - 1, row.number + 1)]
    own_play, *_ = chart.cells[row, up]
    for neighbour in neighbours:
        if neighbour in chart.cells:
            play, *_ = chart.cells[neighbour]
            if play is not own_play:
                return play
    return None


def _ask_about_insurance(item: ReviewItem, context: DrillContext) -> Ask[Play]:
    if item.count is None:
        index = None
        insures = False
    else:
        index = context.indices.insurance
        insures = context.indices.insures(item.count)
    any_hand = context.random.choices(range(2, TEN), k=2)
    upcard, *hand = deal_points((ACE, *any_hand), context)
    return Ask(
        subject=Play(item, tuple(hand), upcard, insurance_index=index),
        expected=INSURE if insures else DECLINE,
        skill=_skill_of(item),
        choices=(INSURE, DECLINE),
        review_item=item,
    )


def _skill_of(item: ReviewItem) -> Skill:
    return PLAYING if item.count is None else INDEX_PLAYS


def _situation(matchup: Matchup, count: float | None, context: DrillContext) -> Situation:
    legal = legal_actions(matchup.hand, matchup.up, context.rules)
    return Situation(matchup.hand, matchup.up, legal, None if count is None else Count(count, None))


def deal_points(points: Sequence[int], context: DrillContext) -> list[Card]:
    """Cards of these values, with ranks and suits at random, that one shoe could hold."""
    shoe = context.random.sample(DECK, len(DECK)) * context.rules.decks
    cards = []
    for wanted in points:
        card = next(card for card in shoe if card.rank.points == wanted)
        shoe.remove(card)
        cards.append(card)
    return cards
