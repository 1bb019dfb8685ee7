"""Sorts the words of a question into the player's cards and the dealer's.

A word is a card, or says whose cards come next, or is passed over. The player's cards must stand
together in one list, as in "a 4, a 2 and a 3". A number anywhere else must be their total, since
it could as well be a number of anything.
"""

import re
from dataclasses import dataclass, field

from engine.blackjack.hand import BEST_TOTAL, Action, total_of
from engine.blackjack.notation import read_cards
from engine.errors import BadInput
from engine.lookups.card_words import RANKS, card_or_total, gives_suits, rank_in_plural, words_of
from engine.lookups.stated_rules import hand_after_a_split, is_rules_shorthand

_HOW_MANY = {"two": 2, "three": 3, "four": 4, "2": 2, "3": 3, "4": 4}
_ACE_AS_A_NUMBER = ("1", "11")
_PLAYS = {action.value: action for action in Action} | {
    "stay": Action.STAND,
    "splitting": Action.SPLIT,
}

_TO_THE_DEALER = re.compile(
    r"vs?|versus|verses|against|facing|into|dealer'?s?|upcard|house|s?he|they"
)
_TO_THE_PLAYER = re.compile(r"i|i'?ve|i'?m|me|my|mine|player'?s?")
# These turn to the player only once the dealer has a card: "against a 10 with 16".
_BACK_TO_THE_PLAYER = ("with", "on", "holding", "have", "hit", "stand", "double", "split")
_AFTER_THE_UPCARD = ("showing", "up")
_AFTER_AN_ACE = ("and", "at", "with", "what", "should", "when", "do", *_AFTER_THE_UPCARD)
_WITHIN_A_LIST = re.compile(r"[,+&/♠♥♦♣-]|and|n|an|another|plus|then|drew|card|red|black")
_ASKING = ("or", "on", "with", "when", "should", "?")
_END_OF_A_SENTENCE = (".", "!", "?", ";", ":")


@dataclass(slots=True)
class Sides:
    """What a question has said so far. Each card or total is kept in notation."""

    # The player's, in a new list wherever other words came between.
    lists: list[list[str]] = field(default_factory=list)
    dealer: list[str] = field(default_factory=list)
    strays: list[str] = field(default_factory=list)  # words that matter, and have no place
    plays: set[Action] = field(default_factory=set)
    cards_held: int | None = None  # if they said, as in "a 3 card 16"
    softness: str = ""  # "soft" or "hard", if they said
    is_dealers_turn: bool = False  # the next card is the dealer's
    is_in_a_list: bool = False  # the player's next card belongs with their last
    is_claimed: bool = False  # they speak of themselves, as in "I have…"
    is_asking_for_a_play: bool = False  # as in "hit or stand on 16"
    is_pair: bool = False

    @property
    def player(self) -> list[str]:
        return [word for words in self.lists for word in words]

    @property
    def play(self) -> Action | None:
        """The play that they asked about. Of several, it is the one least often allowed."""
        return max(self.plays, key=list(Action).index, default=None)

    def take_cards(self, *cards: str) -> None:
        if self.is_dealers_turn:
            self.dealer.extend(cards)
        elif self.is_in_a_list:
            self.lists[-1].extend(cards)
        else:
            self.lists.append(list(cards))
            self.is_in_a_list = True

    def take_word(self, word: str) -> None:
        """Takes a word that is no card."""
        if not _WITHIN_A_LIST.fullmatch(word):
            self.is_in_a_list = False
        if word in _PLAYS:
            self.plays.add(_PLAYS[word])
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
            self._give_the_last_card_to_the_dealer()
        elif word == "showing":  # "6 showing, and I have 12"
            self._give_a_lone_card_to_the_dealer()
        elif word in ("pair", "pocket"):
            self.is_pair = True
        elif word in ("soft", "hard"):
            self.softness = word
        elif re.search(r"\d", word) or is_rules_shorthand(word):
            self.strays.append(word)

    def _give_a_lone_card_to_the_dealer(self) -> None:
        if len(self.player) == 1 and not self.dealer and not self.is_claimed:
            self._give_the_last_card_to_the_dealer()

    def _give_the_last_card_to_the_dealer(self) -> None:
        self.dealer.append(self.lists[-1].pop())
        if not self.lists[-1]:
            self.lists.pop()

    def upcard(self) -> str:
        if len(self.dealer) > 1:
            raise BadInput(
                "I found more than one card for the dealer: {}. Give just the one that is face up.",
                ", ".join(self.dealer),
            )
        [card] = self.dealer
        return "A" if card in _ACE_AS_A_NUMBER else card

    def hand_in_notation(self) -> str:
        self._drop_repeats()
        if len(self.player) == 1:
            return self._lone_word_in_notation(self.player[0])
        card_lists, totals = self._cards_and_totals()
        cards = " ".join(card_lists)
        points = [card.rank.points for card in read_cards(cards)]
        held = total_of(points)
        totals_agree = all(total == held.value for total in totals)
        if Action.SPLIT in self.plays and (len(points) > 2 or not totals_agree):
            raise hand_after_a_split()
        if len(card_lists) != 1 or len(points) < 2 or not totals_agree:
            raise BadInput(
                "I can't make one hand of {}. Give me just your cards, and the dealer's.",
                ", ".join(self.player),
                example="/hand hand=9 and 7 against a 10",
            )
        if self.softness and held.soft != (self.softness == "soft"):
            raise BadInput(f"{{}} is not a {self.softness} hand.", cards)
        if self.is_pair and len(set(points)) > 1:
            raise BadInput("{} is not a pair.", cards)
        return cards

    def _drop_repeats(self) -> None:
        """Keeps one hand of "I have 16. Should I hit 16?" One card said twice may be two cards."""
        is_one_card = len(self.lists[0]) == 1 and self.lists[0][0] in RANKS
        if not is_one_card and all(words == self.lists[0] for words in self.lists):
            del self.lists[1:]

    def _cards_and_totals(self) -> tuple[list[str], list[int]]:
        """Gives the player's lists of cards in notation, and the numbers that are totals."""
        card_lists = []
        totals = []
        for words in self.lists:
            cards = []
            for word in words:
                if _is_only_a_total(word) or (len(words) == 1 and _could_be_a_total(word)):
                    totals.append(int(word))
                else:
                    cards.append(word)
            if cards:
                card_lists.append(" ".join(cards))
        return card_lists, totals

    def _lone_word_in_notation(self, word: str) -> str:
        """Reads a hand that is one word: a total, some cards run together, or half of a pair."""
        if self.is_pair or Action.SPLIT in self.plays:
            if word in RANKS:
                return f"{word} {word}"
            if _is_only_a_total(word) and int(word) % 2 == 0 and self.softness != "soft":
                return f"{int(word) // 2} {int(word) // 2}"
        if word.isdecimal():
            return f"{self.softness} {word}".strip()
        return word


def _could_be_a_total(word: str) -> bool:
    return word.isdecimal() and int(word) <= BEST_TOTAL


def _is_only_a_total(word: str) -> bool:
    """Whether a word is a number that no one card is worth."""
    return _could_be_a_total(word) and word not in RANKS


def sides_of(text: str, *, doubtful_a_is_an_ace: bool) -> Sides:
    """Reads a text that holds no count. The `a` is doubtful in `a 9 against a 3`."""
    words = words_of(text)
    lowered = [word.casefold() for word in words]
    among_suits = gives_suits(text)
    sides = Sides()
    how_many = None
    for position, word in enumerate(lowered):
        later = lowered[position + 1 :]
        if word in _HOW_MANY and later and rank_in_plural(later[0], among_suits=among_suits):
            how_many = _HOW_MANY[word]
        elif rank := rank_in_plural(word, among_suits=among_suits):
            if how_many is None:
                how_many = 1 if sides.is_dealers_turn else 2
            sides.take_cards(*[rank] * how_many)
            how_many = None
        elif word == "a":
            is_an_ace = _is_an_ace(words, position, is_dealers=sides.is_dealers_turn)
            if is_an_ace or (is_an_ace is None and doubtful_a_is_an_ace):
                sides.take_cards("A")
        elif (card := card_or_total(word)) is None:
            sides.take_word(word)
        elif card.isdecimal() and _counts_cards(later):
            if sides.dealer or not sides.is_dealers_turn:  # and not "dealer has 2 cards, 6 up"
                sides.cards_held = int(card)
        else:
            sides.take_cards(card)
    speaks_of_playing = bool(sides.plays) or "do" in lowered
    sides.is_asking_for_a_play = speaks_of_playing and any(word in lowered for word in _ASKING)
    return sides


def _counts_cards(later: list[str]) -> bool:
    """Whether these words make the number before them a number of cards, unlike "a 9 card"."""
    first, second, *_ = [*(word for word in later if word != "-"), "", ""]
    if first == "card":
        return second in ("soft", "hard", "hand", "(") or card_or_total(second) is not None
    return first == "cards"


def _is_an_ace(words: list[str], position: int, *, is_dealers: bool) -> bool | None:
    """Whether an `a` is an ace, as in `A 7` and not `against a 7`. It is None if in doubt."""
    later = [word.casefold() for word in words[position + 1 :]]
    following, second, third, *_ = [*later, "", "", ""]
    is_capital = words[position] == "A"
    opens_a_sentence = position == 0 or words[position - 1] in _END_OF_A_SENTENCE
    if card_or_total(following) is None:
        is_a_word = following.isalnum() or following.endswith("'s")
        turns_to_a_side = following.startswith(("v", "against")) or following in ("i", "my")
        is_stressed = is_capital and not opens_a_sentence
        return not is_a_word or turns_to_a_side or is_stressed or following in _AFTER_AN_ACE
    if is_dealers or following.upper() not in RANKS:
        return False
    if second == "and" and (third in ("a", "an") or not is_capital):
        return False
    if not opens_a_sentence:
        return is_capital
    is_notation = second in ("v", "vs") and third != "a" and card_or_total(third) is not None
    return True if is_notation else None
