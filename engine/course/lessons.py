"""What the course teaches at each stage, in the learner's own game and system."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.chat.message import Text, block
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.course.progress import (
    DECK_SECONDS,
    EXAM_SHOES,
    HONOURS_SECONDS,
    INDICES_A_TEST,
    Stage,
)
from engine.drills.context import Kit
from engine.drills.kinds.tray import drilled_method, key_count
from engine.drills.posing import ROUNDING, STEPS
from engine.lookups.views.indices import SURRENDER_FIRST, index_lines
from engine.lookups.views.systems import ramp_lines
from engine.wording.phrases import count_name, decks_left, plural, rules_line
from engine.wording.tags import start_of, tag_table

_TITLES = {
    Stage.BASICS: "The game, and why counting works",
    Stage.TAGS: "The tags",
    Stage.SHORT: "Short counts",
    Stage.STRATEGY: "Basic strategy",
    Stage.DECK: f"A deck in {DECK_SECONDS} seconds",
    Stage.SHOES: "Whole shoes",
    Stage.TRAY: "Decks left",
    Stage.TRUE_COUNT: "The true count",
    Stage.BETS: "Betting",
    Stage.INDICES: "Indices",
    Stage.TEST_OUT: "The test-out",
}
MARKS = {
    Stage.BASICS: "all 5 questions right",
    Stage.TAGS: "every card and pair right",
    Stage.SHORT: "every count right, through one deck",
    Stage.STRATEGY: "100 plays right, running. If you stop, each full 20 is kept",
    Stage.DECK: f"a deck in {DECK_SECONDS} s, five times running; {HONOURS_SECONDS} s for honours",
    Stage.SHOES: "three whole shoes with every count exact, and no pause",
    Stage.TRAY: "19 of 20",
    Stage.TRUE_COUNT: "20 of 20",
    Stage.BETS: "30 of 30",
    Stage.INDICES: f"every index from both sides, up to {INDICES_A_TEST} in a test",
    Stage.TEST_OUT: f"{EXAM_SHOES} shoes with no hint, no wrong play or bet, and the count never "
    "off by more than 1",
}
CLOSING = (
    "The edge is small: about 1% of what you bet, in a good game played well. The "
    "swings are large, "
    "and you can be behind after hundreds of hours. Never bet money that you need.",
    "Counting in your head is not cheating. But a casino may bar you for it, and a wide bet spread "
    "draws attention. Using any device at the table is illegal in most places.",
    "Before you play for money, simulate your game and work out your bankroll.",
)


@dataclass(frozen=True, slots=True)
class Lesson:
    system: System
    kit: Kit
    done: int  # tests passed at this stage


def title(stage: Stage, system: System) -> str:
    return "Key count and pivot" if stage is Stage.TRAY and not system.balanced else _TITLES[stage]


def lines(stage: Stage, it: Lesson) -> Sequence[Text]:
    system, kit = it.system, it.kit
    match stage:
        case Stage.BASICS:
            return (
                "You play against the dealer. Get closer to 21 than they do. Go over, "
                "and you bust.",
                "J, Q and K are 10. An ace is 11, or 1 if that would bust you. An ace and a 10 as "
                "your first cards are a blackjack, the best hand.",
                "You hit to take a card, and stand to stop. The dealer has no choice: they hit up "
                "to 16" + (", and on a 17 with an ace as 11" * kit.rules.hits_soft_17) + ". "
                "Equal totals are a push: nobody wins.",
                "Cards come from a box, the shoe, and stay out until the shuffle. Tens and aces "
                "left in it favour you. A count tells you when many are left, and then "
                "you bet more.",
            )
        case Stage.TAGS:
            return (
                "Each card has a tag. Learn them until you see the tag, not the card:",
                tag_table(system),
                "Good counters take cards in pairs, and skip the pairs that cancel.",
            )
        case Stage.SHORT:
            return (
                "Add each card's tag to one number in your head. That's the running count.",
                start_of(system, 1),
                "Say only the new total to yourself. After a question, carry on from that count.",
            )
        case Stage.STRATEGY:
            return (
                "Counting only pays if you play each hand right. The chart gives the best play.",
                "Double: twice the bet, for just one more card. Split: play a pair as two hands."
                + " Surrender: give up for half your bet." * kit.rules.surrender,
                "A soft hand has an ace that counts as 11. Learn hard hands, then "
                "soft, then pairs.",
                rules_line(kit.rules),
            )
        case Stage.DECK:
            return (
                "I lay out a deck with a few cards held back, and time you until you answer.",
                "Go in pairs, and let your eye slide over those that cancel. Be right first: speed "
                "comes with practice.",
            )
        case Stage.SHOES:
            return (
                f"Now hold the count through {plural(kit.rules.decks, 'deck')}, a few cards at a "
                "time, at about a second a card.",
                start_of(system, kit.rules.decks),
            )
        case Stage.TRAY:
            return _tray(it) if system.balanced else _landmarks(it)
        case Stage.TRUE_COUNT:
            method, left = drilled_method(kit), 104 if kit.rules.decks > 1 else 26
            up, down = (format_count(method.true_count(count, left)) for count in (7, -3))
            return (
                "+6 means more with one deck left than with five. So divide the running count by "
                "the decks left. That's the true count.",
                f"Judge the decks to the nearest {STEPS[method.step]}. The result is "
                f"{ROUNDING[method.rounding]}.",
                f"With {decks_left(method, left)} left, +7 is {up}, and -3 is {down}.",
            )
        case Stage.BETS:
            return (
                f"Most of your edge comes from betting more when the {count_name(system)} is high. "
                "A unit is the table minimum. Learn this ramp:",
                ramp_lines(kit.ramp),
            )
        case Stage.INDICES:
            shown = kit.indices.plays[max(it.done * INDICES_A_TEST - 1, 0) :][:INDICES_A_TEST]
            return (
                f"At some counts the chart is wrong. At this {count_name(system)} or "
                "above make the "
                "first play, and below it the second:",
                block(index_lines(shown, None if it.done else kit.indices.insurance)),
                "Insurance is a side bet, against an ace, that the dealer has blackjack.",
                *[SURRENDER_FIRST] * kit.rules.surrender,
            )
    return (
        "Everything at once, at a table with two other players: count, bet by your ramp, and play "
        "by the chart and the indices that you learned. One unit is 10 chips.",
        "Play every round: where your ramp would bet less, bet one unit.",
        start_of(system, kit.rules.decks),
        rules_line(kit.rules),
    )


def _tray(it: Lesson) -> Sequence[Text]:
    decks = it.kit.rules.decks
    return (
        "Played cards go into the discard tray. Judge how many decks it holds, and take that from "
        f"the {decks} that the shoe began with.",
        f"The whole shoe would fill this tray, so half full means {decks / 2:g} left.",
    )


def _landmarks(it: Lesson) -> Sequence[Text]:
    system, decks = it.system, it.kit.rules.decks
    key = key_count(system, decks, it.kit.ramp)
    return (
        f"Your count is unbalanced, so you never divide. For {plural(decks, 'deck')}, learn these:",
        f"Starting count: {format_count(system.initial_count(decks))}.",
        *([] if key is None else [f"Key count: {format_count(key)}. From here, raise your bet."]),
        f"Pivot: {format_count(system.final_count(decks))}. Here your edge is the same "
        "however many "
        "cards are left.",
    )
