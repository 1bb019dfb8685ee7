"""Reads a question about a hand, in whatever words it is asked.

The text is searched for a count, and the rest is read word by word. A word is a card, or says
whose cards come next, or is passed over. What is left is written in the notation that
`read_matchup` knows, which alone decides what the cards mean. Anything that could be a card or a
rule and finds no place is refused, so that no part of a question is dropped in silence.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from engine.blackjack.cards import letter
from engine.blackjack.hand import BEST_TOTAL, Action, total_of
from engine.blackjack.notation import Matchup, read_cards, read_matchup
from engine.blackjack.shorthand import read_rules
from engine.counting.notation import parse_count
from engine.counting.system import System
from engine.errors import BadInput
from engine.text import tidy

LONGEST_QUESTION = 200  # characters, unless it is in notation

_SPELLED_NUMBERS = (
    "two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_NAMES = {word: str(number) for number, word in enumerate(_SPELLED_NUMBERS.split(), start=2)} | {
    "ace": "A",
    "deuce": "2",
    "jack": "J",
    "queen": "Q",
    "king": "K",
    "face": "K",
    "picture": "K",
}
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "T", "J", "Q", "K")
_HOW_MANY = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_SPELLED_LIKE_CARDS = ("as", "at", "ah", "ad")
_ACE_AS_A_NUMBER = ("1", "11")

_TO_THE_DEALER = re.compile(
    r"vs?|versus|verses|against|facing|into|dealer'?s?|upcard|house|s?he|they"
)
_TO_THE_PLAYER = re.compile(r"i|i'?ve|i'?m|me|my|mine|player'?s?")
# These turn to the player only once the dealer has a card: "against a 10 with 16".
_BACK_TO_THE_PLAYER = ("with", "on", "holding", "have", "hit", "stand", "double", "split")
_AFTER_THE_UPCARD = ("showing", "up")
_AFTER_AN_ACE = ("and", "at", "with", "what", "should", "when", "do", *_AFTER_THE_UPCARD)
_ABOUT_THE_RULES = ("deck", "decks")

_WORD = re.compile(r"\d+:\d+|\d+%|[\w'♠♥♦♣]+|[^\w ]")
_RUN_TOGETHER = re.compile(r"(?i)(soft|hard|dealer)(\d+)|([\dakqjt]+)(vs?)([\dakqjt]*)|(vs?)(\d+)")
_CARD_OF_ANOTHER_SUIT = re.compile(r"(10|[2-9kqj])[hdc]")
_PLAY = r"(?:doubl|(?:re-?)?split|surrender)\w*"
_CONDITION_ON_A_PLAY = re.compile(
    rf"(?i)\b(?:after|already|no|without|can'?t|cannot|can not|not allowed to) (?:a |i )?{_PLAY}"
    rf"|\b{_PLAY} (?:is |is not |isn'?t |not )?(?:allowed|offered|available)"
    r"|\bno hole\b|\beuropean\b"
)
_NUMBER = r"(?:[+-] ?|minus |plus )?\d+(?:[.,]\d)?(?!\w)"
_COUNT_NAME = r"\b(?P<name>true count|running count|true|tc|rc|count)"
_AT_A = r"\b(?:at|with|on|in|and) a "  # so this `a` is no ace
_COUNT_PHRASES = (
    # true count of 2
    re.compile(rf"(?i)(?:{_AT_A})?{_COUNT_NAME}(?:'s| is| of| at)? ?[=:]? ?(?P<number>{_NUMBER})"),
    # at a 2 count; +2 TC
    re.compile(rf"(?i)(?:\bat (?:a )?|(?:{_AT_A}| )(?=[+-]))(?P<number>{_NUMBER}) {_COUNT_NAME}\b"),
    # at +2
    re.compile(rf"(?i)(?:\bat |@ ?)(?P<name>)(?=[+0-]|minus|plus)(?P<number>{_NUMBER})"),
)


class CountKind(Enum):
    """Which count a question names."""

    TRUE = auto()
    RUNNING = auto()


_COUNT_KINDS = {
    **dict.fromkeys(("true count", "true", "tc"), CountKind.TRUE),
    **dict.fromkeys(("running count", "rc"), CountKind.RUNNING),
}


@dataclass(frozen=True, slots=True)
class StatedCount:
    """A count that is part of a question, as in `at TC 2`."""

    value: float
    kind: CountKind | None  # None if it is only called "the count"

    def __str__(self) -> str:
        name = f"{self.kind.name.lower()} count" if self.kind else "count"
        return f"{name} {self.value:+g}"

    def for_system(self, system: System) -> float:
        """Its value. Raises BadInput if it is not the count that the system plays by."""
        if system.balanced and self.kind is CountKind.RUNNING:
            raise BadInput(
                "Your system plays by the true count: the running count divided by the decks left."
            )
        if not system.balanced and self.kind is CountKind.TRUE:
            raise BadInput("Your system has no true count. Give me the running count.")
        return self.value


@dataclass(frozen=True, slots=True)
class HandQuestion:
    """A hand that someone asks about, with whatever else they said of it."""

    matchup: Matchup
    count: StatedCount | None = None
    play: Action | None = None  # that they have in mind, as in "should I surrender…"


class NoUpcard(BadInput):
    """A question gives a hand that could be played, but not the dealer's card."""

    def __init__(self, question: HandQuestion) -> None:
        """`question` is what was asked, with any upcard standing in for the missing one."""
        self.hand, _ = in_notation(question.matchup).split(" v ")
        self._question = question
        super().__init__("Give your hand, then v, then the dealer's card. I got {}.", self.hand)

    def completed_with(self, up: int) -> str:
        """Writes the whole question briefly, with this as the dealer's card."""
        question = self._question
        words = [self.hand, "v", letter(up)]
        if question.play:
            words.append(question.play)
        if question.count:
            words.append(str(question.count))
        return " ".join(words)


def read_hand_question(text: str) -> HandQuestion:
    """Reads `T,6 v 10`, `15 vs 9 at TC 2` or `should I split eights against an ace`."""
    try:
        return HandQuestion(read_matchup(text))
    except BadInput:
        if not mentions_a_hand(text):
            raise
    rest, count = _take_out_count(text)
    _check_for_conditions(rest)
    sides = _sides_of(rest)
    if sides.strays:
        raise _no_place_for(sides.strays[0])
    hand = sides.hand_in_notation()
    if not sides.dealer:
        # A hand that cannot be played is refused for that first.
        raise NoUpcard(HandQuestion(read_matchup(f"{hand} v 2"), count, play=sides.play))
    matchup = read_matchup(f"{hand} v {sides.upcard()}")
    return HandQuestion(matchup, count, play=sides.play)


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
    hand, up = str(matchup).split(" v ")
    if matchup.from_total:
        return f"{total_of(matchup.hand)} v {up}"
    return f"{hand.replace(',', '')} v {up}"


def _sides_named(text: str) -> tuple[bool, bool]:
    """Whether text gives a hand as the player's, and whether it also gives the dealer's card."""
    if len(text) > LONGEST_QUESTION:
        return False, False
    rest, _ = _take_out_count(text)
    sides = _sides_of(rest)
    has_both = bool(sides.player and sides.dealer)
    is_a_hand = sides.is_claimed or sides.is_pair or len(sides.player) > 1
    return has_both or (bool(sides.player) and is_a_hand), has_both


def _take_out_count(text: str) -> tuple[str, StatedCount | None]:
    text = tidy(text).replace('"', "'")
    for phrase in _COUNT_PHRASES:
        found = phrase.search(text)
        if found and (value := parse_count(found["number"])) is not None:
            count = StatedCount(value, _COUNT_KINDS.get(found["name"].casefold()))
            return f"{text[: found.start()]} ; {text[found.end() :]}", count
    return text, None


def _check_for_conditions(text: str) -> None:
    """Refuses words that could change the play, and that are neither cards nor a count."""
    if condition := _CONDITION_ON_A_PLAY.search(text):
        raise BadInput(
            "I can't take {} into account. A game's rules need their option's name.",
            condition[0],
            example="/hand hand=11 v 6 rules=NDAS",
        )
    if re.search(rf"(?i){_COUNT_NAME}", text):
        raise BadInput("Give the count once, as a number.", example="/hand hand=15 v 9 at TC +2")


def _no_place_for(word: str) -> BadInput:
    if word.casefold() in _ABOUT_THE_RULES or _is_a_rule(word):
        return BadInput(
            "{} is about the rules, which need their option's name.",
            word,
            example="/hand hand=16 v 10 rules=2 decks",
        )
    return BadInput("{} is no card. Cards are A, 2 to 10, T, J, Q and K.", word)


def _is_a_rule(word: str) -> bool:
    with suppress(BadInput):
        return word.casefold() != "default" and bool(read_rules(word))
    return False


@dataclass(slots=True)
class _Sides:
    """What a question has said so far. Each card or total is kept in notation."""

    player: list[str] = field(default_factory=list)
    dealer: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # words that matter, and have no place
    is_dealers_turn: bool = False  # the next card is the dealer's
    is_claimed: bool = False  # they speak of themselves, as in "I have…"
    is_pair: bool = False
    softness: str = ""  # "soft" or "hard", if they said
    plays: set[Action] = field(default_factory=set)

    @property
    def play(self) -> Action | None:
        """The play that they asked about. Of several, it is the one least often allowed."""
        return max(self.plays, key=list(Action).index, default=None)

    def take_cards(self, *cards: str) -> None:
        side = self.dealer if self.is_dealers_turn else self.player
        side.extend(cards)

    def take_word(self, word: str) -> None:
        """Takes a word that is no card."""
        if word in tuple(Action):
            self.plays.add(Action(word))
        if _TO_THE_DEALER.fullmatch(word):
            self.is_dealers_turn = True
        elif _TO_THE_PLAYER.fullmatch(word):
            if word == "my" and self.is_dealers_turn:  # "10 against my 16"
                self._give_a_lone_card_to_the_dealer()
            self.is_dealers_turn = False
            self.is_claimed = True
        elif word in _BACK_TO_THE_PLAYER and self.dealer and not self.player:
            self.is_dealers_turn = False
        elif word in _AFTER_THE_UPCARD and not self.dealer and len(self.player) > 1:
            self.dealer.append(self.player.pop())
        elif word == "showing":  # "6 showing, and I have 12"
            self._give_a_lone_card_to_the_dealer()
        elif word in ("pair", "pocket", "splitting"):
            self.is_pair = True
        elif word in ("soft", "hard"):
            self.softness = word
        elif word in _ABOUT_THE_RULES or re.search(r"\d", word) or _is_a_rule(word):
            self.strays.append(word)

    def _give_a_lone_card_to_the_dealer(self) -> None:
        if len(self.player) == 1 and not self.dealer and not self.is_claimed:
            self.dealer.append(self.player.pop())

    def upcard(self) -> str:
        if len(self.dealer) > 1:
            raise BadInput(
                "Give just one card for the dealer: the one that is face up. "
                "A count needs its name.",
                example="/hand hand=15 v 9 at TC +2",
            )
        [card] = self.dealer
        return "A" if card in _ACE_AS_A_NUMBER else card

    def hand_in_notation(self) -> str:
        if len(self.player) == 1:
            return self._lone_word_in_notation(self.player[0])
        totals = [word for word in self.player if _is_only_a_total(word)]
        cards = " ".join(word for word in self.player if word not in totals)
        points = [card.rank.points for card in read_cards(cards)]
        held = total_of(points)
        if any(int(total) != held.value for total in totals):
            raise BadInput("I can't make one hand of {}.", ", ".join(self.player))
        if self.softness and held.soft != (self.softness == "soft"):
            raise BadInput(f"{{}} is not a {self.softness} hand.", cards)
        if self.is_pair and len(set(points)) > 1:
            raise BadInput("{} is not a pair.", cards)
        return cards

    def _lone_word_in_notation(self, word: str) -> str:
        """Reads a hand that is one word: a total, some cards run together, or half of a pair."""
        if self.is_pair or Action.SPLIT in self.plays:
            if word in _RANKS:
                return f"{word} {word}"
            if _is_only_a_total(word) and int(word) % 2 == 0 and self.softness != "soft":
                return f"{int(word) // 2} {int(word) // 2}"
        if word.isdecimal():
            return f"{self.softness} {word}".strip()
        return word


def _is_only_a_total(word: str) -> bool:
    """Whether a word is a number that no one card is worth."""
    return word.isdecimal() and word not in _RANKS and int(word) <= BEST_TOTAL


def _sides_of(text: str) -> _Sides:
    words = list(_words_of(text))
    lowered = [word.casefold() for word in words]
    has_suits = any(_CARD_OF_ANOTHER_SUIT.fullmatch(word) for word in lowered)  # so `8s` is a spade
    sides = _Sides()
    for position, word in enumerate(lowered):
        previous = lowered[position - 1] if position > 0 else ""
        following = lowered[position + 1] if position + 1 < len(words) else ""
        if word in _HOW_MANY and _rank_in_plural(following):
            continue  # it is read with the word that follows
        if word == "a":
            if _is_an_ace(words, position, is_dealers=sides.is_dealers_turn):
                sides.take_cards("A")
        elif (rank := _rank_in_plural(word)) and not (has_suits and _is_cards(word)):
            sides.take_cards(*[rank] * (1 if sides.is_dealers_turn else _HOW_MANY.get(previous, 2)))
        elif card := _card_or_total(word):
            sides.take_cards(card)
        else:
            sides.take_word(word)
    return sides


def _words_of(text: str) -> Iterator[str]:
    """Yields words and punctuation, with `soft18` and `16v10` taken apart."""
    if text.isupper():
        text = text.casefold()  # capitals then tell nothing about an A
    text = re.sub(r"(?i)\btwenty[ -]?one\b", str(BEST_TOTAL), text)
    for word in _WORD.findall(text):
        if parts := _RUN_TOGETHER.fullmatch(word):
            yield from (part for part in parts.groups() if part)
        else:
            yield word.strip("'")


def _is_an_ace(words: list[str], position: int, *, is_dealers: bool) -> bool:
    """Whether the `a` at this position is an ace, as in `A 7`, and not as in `against a 7`."""
    following, *later = [word.casefold() for word in words[position + 1 :]] or [""]
    card = _card_or_total(following)
    if card is None:
        is_a_word = following.isalnum() or following.endswith("'s")
        turns_to_a_side = following.startswith(("v", "against")) or following in ("i", "my")
        is_capital = words[position] == "A" and position > 0
        return not is_a_word or turns_to_a_side or is_capital or following in _AFTER_AN_ACE
    is_one_of_a_list = later[:1] == ["and"] and later[1:2] in (["a"], ["an"])
    if is_dealers or is_one_of_a_list or following.upper() not in _RANKS:
        return False
    return words[position] == "A" or position == 0


def _rank_in_plural(word: str) -> str | None:
    """The rank in a word such as `eights`, `sixes` or `8's`."""
    if not word.endswith("s") or word in _SPELLED_LIKE_CARDS:
        return None
    singular = "six" if word == "sixes" else word.removesuffix("s").removesuffix("'")
    rank = _NAMES.get(singular, singular.upper())
    return rank if rank in _RANKS else None


def _card_or_total(word: str) -> str | None:
    """The notation for a word such as `king`, `sixteen`, `16`, `K♠` or `a7`."""
    if word in _NAMES:
        return _NAMES[word]
    if re.fullmatch("[0-9]+", word) or (word not in _SPELLED_LIKE_CARDS and _is_cards(word)):
        return word.upper()
    return None


def _is_cards(word: str) -> bool:
    with suppress(BadInput):
        return bool(read_cards(word))
    return False
