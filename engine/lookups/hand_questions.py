"""Reads a question about a hand, in whatever words it is asked.

The count is taken out, and the rest is sorted into the player's side and the dealer's. Those are
written in the notation that `read_matchup` knows, which alone decides what the cards mean. Anything
that could be a card or a rule and finds no place is refused, so that no part of a question is
dropped in silence.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from engine.blackjack.cards import letter
from engine.blackjack.hand import Action, total_of
from engine.blackjack.notation import Matchup, read_matchup
from engine.errors import BadInput
from engine.lookups.card_words import gives_suits
from engine.lookups.sides import Sides, sides_of
from engine.lookups.stated_counts import StatedCount, check_no_count_is_left, take_out_count
from engine.lookups.stated_rules import check_for_rules, is_rules_shorthand, without_rules
from engine.text import tidy

LONGEST_QUESTION = 200  # characters, unless it is in notation

_ANY_UPCARD = "2"  # stands in for one that was not given
# These are words, though notation would find a spade in `2 8s v 10` and aces in `a 5, a 6 v 4`.
_SO_MANY_OF_A_RANK = re.compile(r"(?i)^([234] (?:10|[2-9atjqk]))s(?= (?:v|against))")
_TWO_ARTICLES = re.compile(r"^[Aa] (10|[2-9]), a (10|[2-9])(?= (?:v|against))")
_ARTICLE_BEFORE_A_TEN = re.compile(r"^[Aa] (?=10 (?:v|against))")  # nobody asks about a blackjack
_ARTICLE_OR_ACE = re.compile(r"^([Aa] [2-9] against) (?=\d)")


@dataclass(frozen=True, slots=True)
class HandQuestion:
    """A hand that someone asks about, with whatever else they said of it."""

    matchup: Matchup
    count: StatedCount | None = None
    play: Action | None = None  # that they have in mind, as in "should I surrender…"

    def briefly(self, *, up: int | None) -> str:
        """Writes the question for a button, with this as the dealer's card, or with none."""
        hand = _hand_in_notation(self.matchup)
        words = ["my", hand] if up is None else [hand, "v", letter(up)]
        if self.play:
            words.append(self.play)
        if self.count:
            words.append(str(self.count))
        return " ".join(words)


class NoUpcard(BadInput):
    """A question gives a hand that could be played, but not the dealer's card."""

    def __init__(self, question: HandQuestion) -> None:
        """`question` is what was asked, with any upcard standing in for the missing one."""
        self.hand = _hand_in_notation(question.matchup)
        self.so_far = question
        super().__init__("Give your hand, then v, then the dealer's card. I got {}.", self.hand)


class AceInDoubt(BadInput):
    """A question opens with an `a` that may or may not be an ace, as `a 9 against a 3` does."""

    def __init__(self, with_ace: HandQuestion, without: HandQuestion, *, has_upcard: bool) -> None:
        self.with_ace = with_ace
        self.without = without
        self.up = with_ace.matchup.up if has_upcard else None
        super().__init__(
            "I can't tell whether the first word is an ace. Write ace if it is, "
            "or else leave it out."
        )


def read_hand_question(text: str) -> HandQuestion:
    """Reads `T,6 v 10`, `15 vs 9 at TC 2` or `should I split eights against an ace`."""
    try:
        return HandQuestion(read_matchup(text))
    except BadInput:
        if not mentions_a_hand(text):
            raise
    return _read_words(text)


def read_plain_question(text: str) -> HandQuestion:
    """Reads a question that came with no command, where words are likelier than notation."""
    text = _TWO_ARTICLES.sub(r"\1, \2", tidy(text))
    text = _ARTICLE_BEFORE_A_TEN.sub("", text)
    text = _ARTICLE_OR_ACE.sub(r"\1 a ", text)  # which is no notation, and so is asked about
    if not gives_suits(text):
        text = _SO_MANY_OF_A_RANK.sub(r"\1's", text)
    return read_hand_question(text)


def _read_words(text: str) -> HandQuestion:
    rest, count = take_out_count(_plain(text))
    check_for_rules(rest)
    check_no_count_is_left(rest)
    with_ace = sides_of(rest, doubtful_a_is_an_ace=True)
    without = sides_of(rest, doubtful_a_is_an_ace=False)
    readings = []
    if with_ace != without:
        for sides in (with_ace, without):
            with suppress(BadInput):  # a reading that makes no hand was not meant
                readings.append(_question_of(sides, count))
    if len(readings) == 2:
        raise AceInDoubt(*readings, has_upcard=bool(with_ace.dealer))
    question = readings[0] if readings else _question_of(without, count)
    if not without.dealer:
        raise NoUpcard(question)
    return question


def mentions_a_hand(text: str) -> bool:
    """Whether text is meant as a hand, even if it is one that cannot be read.

    A lone number is not, and nor is "hit 16": either may be the answer to a question.
    """
    return any(_sides_named(text))


def names_both_sides(text: str) -> bool:
    """Whether text has cards for the player and for the dealer, as no answer to a question has."""
    return all(_sides_named(text))


def in_notation(matchup: Matchup) -> str:
    """Writes a matchup so that it reads back the same, and briefly enough for a button."""
    return f"{_hand_in_notation(matchup)} v {letter(matchup.up)}"


def _hand_in_notation(matchup: Matchup) -> str:
    if matchup.from_total:
        return str(total_of(matchup.hand))
    return "".join(map(letter, matchup.hand))


def _sides_named(text: str) -> tuple[bool, bool]:
    """Whether text gives a hand as the player's, and whether it also gives the dealer's card."""
    if len(text) > LONGEST_QUESTION:
        return False, False
    rest, _ = take_out_count(_plain(text))
    sides = sides_of(without_rules(rest), doubtful_a_is_an_ace=True)
    has_both = bool(sides.player and sides.dealer)
    is_a_hand = (
        sides.is_claimed or sides.is_pair or sides.is_asking_for_a_play or len(sides.player) > 1
    )
    return has_both or (bool(sides.player) and is_a_hand), has_both


def _plain(text: str) -> str:
    return tidy(text).replace('"', "'")  # `tidy` makes a phone's apostrophe a quote


def _question_of(sides: Sides, count: StatedCount | None) -> HandQuestion:
    if sides.strays:
        raise _no_place_for(sides.strays[0])
    hand = sides.hand_in_notation()
    up = sides.upcard() if sides.dealer else _ANY_UPCARD
    matchup = read_matchup(f"{hand} v {up}")
    if sides.cards_held not in (None, len(matchup.hand)):
        raise BadInput(
            f"Which {sides.cards_held} cards do you have? The play can depend on them.",
            example="/hand hand=4, 5 and 7 against a 10",
        )
    return HandQuestion(matchup, count, play=sides.play)


def _no_place_for(word: str) -> BadInput:
    if is_rules_shorthand(word):
        return BadInput(
            "{} is one of a table's rules. To ask about other rules than yours, use that option.",
            word,
            example="/hand hand=16 v 10 rules=H17",
        )
    return BadInput("{} is no card. Cards are A, 2 to 10, T, J, Q and K.", word)
