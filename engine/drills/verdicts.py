"""The right answer to each kind of question, and why. No suits: only cards to count show those."""

from engine.blackjack.cards import DECK_SIZE, Card
from engine.chat.message import Text, bold
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.drills.kinds.tags import deck_seconds
from engine.drills.options import DrillOptions
from engine.drills.posing import MARKS, ROUNDING, written
from engine.drills.steps import Attempt
from engine.drills.subjects import Conversion, Discards, Landmark, Play, Point, Sum, Theory
from engine.drills.topics import Topic
from engine.lookups.views.indices import index_sentence
from engine.wording.phrases import decks_left, plural, printed_matchup, seconds

_THEORY = {
    Point.TOTAL: "An ace is 11, unless that would take you over 21.",
    Point.DEALER: "The dealer draws up to 16, and has no choice.",
    Point.WINNER: "The higher total wins, and equal totals are a push.",
    Point.GOOD_CARDS: "They make blackjacks, which pay you extra, and they bust the dealer.",
    Point.HIGH_COUNT: "What is left is rich in tens and aces.",
}


def explanation(attempt: Attempt, options: DrillOptions) -> tuple[Text, str]:
    """A phrase that gives the answer, and any sentence to follow it."""
    ask = attempt.question
    answer = bold(written(ask.topic, ask.expected))
    match ask.subject:
        case Play() as play:
            return _play(play, attempt)
        case Discards(decks):
            gone = plural(decks - float(ask.expected), "deck")
            return (answer, " left"), f" The tray holds about {gone}."
        case Conversion(running, zero, Discards(decks, cards), method):
            left = decks_left(method, decks * DECK_SIZE - cards)
            how = (
                f" That's {format_count(running - zero)} over {left}, {ROUNDING[method.rounding]}."
            )
            return ("the true count is ", answer), how
        case Landmark(mark, value):
            return (f"the {MARKS[mark]} is ", bold(format_count(value))), ""
        case Theory(point):
            return ("the answer is ", answer), f" {_THEORY[point]}"
        case Sum():
            return ("it's ", answer), " Back to the cards."
        case float(count) if ask.topic is Topic.BET:
            bet = plural(float(ask.expected), "unit") if ask.expected else "nothing"
            return (f"at {format_count(count)} you bet ", bold(bet)), ""
        case float():
            pace = deck_seconds(len(ask.cards), attempt.seconds)
            return ("the count is ", answer), f" That's {seconds(pace)} a deck." * attempt.correct
    if ask.topic is Topic.TAG:
        names = " and ".join(card_name(each, options.system) for each in ask.cards)
        return (f"{names} {'make' if ask.cards[1:] else 'is'} ", answer), ""
    return ("the ace count is " if ask.topic is Topic.ACES else "the count is ", answer), ""


def card_name(card: Card, system: System) -> str:
    colour = ("red " if card.suit.is_red else "black ") * (card.rank in system.red_tags)
    return colour + card.rank.label


def _play(play: Play, attempt: Attempt) -> tuple[Text, str]:
    item, expected = play.item, str(attempt.question.expected)
    at = "" if item.count is None else f" at {format_count(item.count)}"
    phrase = (
        f"{printed_matchup(item.matchup) if item.matchup else 'insurance'}{at}: ",
        bold(expected),
    )
    if attempt.correct and attempt.given != expected:
        return f"{attempt.given} is as good with those very cards", f" The chart says {expected}."
    if play.indices:
        return phrase, f" Index: {index_sentence(play.indices)}."
    if item.matchup:
        return phrase, ""
    if play.insure_at is None:
        return phrase, " Without an index, never insure."
    return phrase, f" Insure from {format_count(play.insure_at)}."
