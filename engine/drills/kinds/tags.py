"""The tag of each card, and then of pairs."""

from dataclasses import dataclass
from itertools import product
from random import Random

from engine.blackjack.cards import DECK, Card
from engine.blackjack.shoe import shuffled
from engine.chat.message import bold
from engine.chat.pictures import Dealt, DealtHand
from engine.counting.notation import format_count
from engine.counting.system import System
from engine.drills.context import DrillContext
from engine.drills.kind import DrillKind, Question, Verdict
from engine.drills.steps import MOST_CHOICES, Ask, Attempt, Skill, quiz
from engine.players.drill_settings import DrillSettings
from engine.wording.phrases import card_name, with_suits
from engine.wording.tags import cards_by_tag

TAGS = Skill(key="tag", name="tags", drill_arguments="tags", is_signed=True)

_CANCELLING_PAIRS = 4
_OTHER_PAIRS = 3  # if all cancelled, the answer would always be 0

_Cards = tuple[Card, ...]


@dataclass(frozen=True)
class TagsDrill(DrillKind[None]):
    """Asks for every card's tag, and then for what some pairs come to."""

    name = "tags"
    skills = (TAGS,)

    def title(self, settings: DrillSettings) -> str:
        return "Tags"

    def steps(self, settings: DrillSettings, context: DrillContext) -> list[Ask[None]]:
        system = settings.system
        singles = _one_card_of_each_sort(system, context.random)
        pairs = _some_pairs(system, context.random)
        return quiz([_ask_tags(cards, system) for cards in singles + pairs])

    def question(self, ask: Ask[None], settings: DrillSettings) -> Question:
        text = (
            "What's this card's tag?" if len(ask.cards) == 1 else "What do these two tags come to?"
        )
        picture = Dealt((DealtHand(label="", cards=ask.cards),))
        return Question(text, details=[bold(with_suits(ask.cards))], picture=picture)

    def verdict(self, attempt: Attempt[None], settings: DrillSettings) -> Verdict:
        ask = attempt.ask
        names = " and ".join(card_name(card, settings.system) for card in ask.cards)
        verb = "is" if len(ask.cards) == 1 else "make"
        answer = (f"{names} {verb} ", bold(ask.written(ask.expected)))
        if attempt.correct:
            return Verdict(answer)
        return Verdict(answer, why=_why(ask.cards, settings.system))


def _why(cards: _Cards, system: System) -> str:
    """For a pair, it gives each card's tag. For one card, it gives all those that share its tag."""
    if len(cards) == 1:
        tag = system.tag(cards[0])
        return f"The cards that are {format_count(tag)}: {', '.join(cards_by_tag(system)[tag])}."
    first, second = (
        f"{card_name(card, system)} is {format_count(system.tag(card))}" for card in cards
    )
    return f"That's because {first}, and {second}."


def _one_card_of_each_sort(system: System, random: Random) -> list[_Cards]:
    """One card of each rank, or two where the tag depends on its colour."""
    by_sort = {(card.rank, system.tag(card)): card for card in shuffled(1, random)}
    return [(card,) for card in by_sort.values()]


def _some_pairs(system: System, random: Random) -> list[_Cards]:
    """Pairs whose first card has a tag. Most of them cancel, in a system where any can."""
    tagged = [card for card in DECK if system.tag(card)]
    pairs: list[_Cards] = [
        (first, second) for first in tagged for second in DECK if first != second
    ]
    cancelling = [pair for pair in pairs if system.count(pair) == 0]
    others = [pair for pair in pairs if system.count(pair) != 0]
    chosen = random.choices(cancelling or pairs, k=_CANCELLING_PAIRS)
    chosen += random.choices(others, k=_OTHER_PAIRS)
    random.shuffle(chosen)
    return chosen


def _ask_tags(cards: _Cards, system: System) -> Ask[None]:
    possible = sorted({system.count(any_cards) for any_cards in product(DECK, repeat=len(cards))})
    return Ask(
        subject=None,
        expected=system.count(cards),
        skill=TAGS,
        cards=cards,
        choices=tuple(possible) if len(possible) <= MOST_CHOICES else (),
        grid_centre=0,
    )
