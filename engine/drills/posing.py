"""Each kind of question in words."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.blackjack.cards import Card
from engine.blackjack.hand import total_of
from engine.blackjack.seat import points_of
from engine.chat.message import Text, bold
from engine.chat.pictures import LaidOut, Picture, Tray
from engine.counting.notation import format_count
from engine.counting.true_count import Rounding
from engine.drills.options import DrillOptions
from engine.drills.steps import Answer, Ask
from engine.drills.subjects import Conversion, Discards, Landmark, Mark, Play, Point, Sum, Theory
from engine.drills.topics import Topic
from engine.players.drill_settings import Display
from engine.wording.phrases import count_name, plural, printed_hand

QUESTIONS = {
    Topic.COUNT: "What's the running count?",
    Topic.ACES: "How many aces have you seen since the shuffle?",
}
MARKS = {Mark.START: "starting count", Mark.KEY_COUNT: "key count", Mark.PIVOT: "pivot"}
ROUNDING = {
    Rounding.FLOOR: "rounded down",
    Rounding.TRUNCATE: "with the fraction dropped",
    Rounding.ROUND: "rounded to the nearest, halves up",
}
STEPS = {13: "quarter deck", 26: "half deck", 52: "whole deck"}
_SIGNED = (Topic.COUNT, Topic.TAG, Topic.DECK, Topic.TRUE_COUNT, Topic.LANDMARK)
_THEORY = {
    Point.TOTAL: "You hold {mine}. What's your best total?",
    Point.DEALER: "The dealer has {dealers}. What must they do?",
    Point.WINNER: "You stand on {mine}, and the dealer ends on {dealers}. Who wins?",
    Point.GOOD_CARDS: "Which cards do you want left in the shoe?",
    Point.HIGH_COUNT: "Many small cards have gone, and your count is high. What do you do?",
}


class Posed(NamedTuple):
    question: str
    lines: Sequence[Text] = ()
    picture: Picture | None = None


def written(topic: Topic, answer: Answer) -> str:
    if isinstance(answer, str):
        return answer
    return format_count(answer) if topic in _SIGNED else f"{answer:g}"


def posed(ask: Ask, options: DrillOptions) -> Posed:
    counted = count_name(options.system).capitalize()
    match ask.subject:
        case Play(item, hand, up):
            at = [] if item.count is None else [(f"{counted} ", bold(format_count(item.count)))]
            lines = [f"Dealer: {up}", f"You: {_cards(hand)} ({total_of(points_of(hand))})", *at]
            return Posed("Your play?" if item.matchup else "Insurance?", lines)
        case Discards(decks, cards):
            lines = [f"The shoe began with {plural(decks, 'deck')}. These are the discards."]
            return _with(Tray(decks, cards), "How many decks are left to deal?", lines, options)
        case Conversion(running, _, Discards(decks, cards), method):
            count = (
                "Running count ",
                bold(format_count(running)),
                f", {plural(decks, 'deck')} in all.",
            )
            question = f"What's the true count, {ROUNDING[method.rounding]}?"
            return _with(
                Tray(decks, cards),
                question,
                [count, f"Judge decks left to the nearest {STEPS[method.step]}."],
                options,
            )
        case Landmark(mark, _, decks, None):
            return Posed(f"With {plural(decks, 'deck')}, what's your {MARKS[mark]}?")
        case Landmark(mark, _, _, count) if count is not None:
            return Posed(f"At {format_count(count)}, have you reached your {MARKS[mark]}?")
        case Theory(point, mine, dealers):
            return Posed(
                _THEORY[point].format(mine=printed_hand(mine), dealers=printed_hand(dealers))
            )
        case Sum(first, second):
            return Posed(f"Hold your count. What's {first} + {second}?")
        case float(count) if ask.topic is Topic.BET:
            return Posed(f"{counted} {format_count(count)}. How many units do you bet?")
        case float(start):
            question = (
                f"The clock is running! From {format_count(start)}, what's the running count?"
            )
            return _with(LaidOut(ask.cards), question, [], options)
    if ask.topic is Topic.TAG:
        question = "What do these come to?" if ask.cards[1:] else "What's this card's tag?"
        return Posed(question, [bold(_cards(ask.cards))])
    return Posed(QUESTIONS[ask.topic])


def _with(picture: Picture, question: str, lines: Sequence[Text], options: DrillOptions) -> Posed:
    if options.show is Display.EMOJI:
        return Posed(question, [*lines, str(picture)])
    return Posed(question, lines, picture)


def _cards(cards: Sequence[Card]) -> str:
    return " ".join(map(str, cards))
