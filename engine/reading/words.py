"""The words of one typed text, which a grammar takes from the left."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from engine.errors import InDoubt, Reading

_NUMBER = re.compile(r"[0-9]{1,9}(?:\.[0-9]+)?|\.[0-9]+")
_HALF = "½"
_BETWEEN_BREAKS = re.compile(r"[^\s,;]+|[,;]")


@dataclass(frozen=True, slots=True)
class Word:
    """What one word means, and where in the text it was typed."""

    meaning: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Passage:
    """One part of a typed text. As a string, it is that part as it was typed."""

    whole_text: str
    start: int
    end: int

    def __str__(self) -> str:
        return self.whole_text[self.start : self.end]

    def read_as(self, spelling: str, meaning: str, *, is_usual: bool = False) -> Reading:
        """A reading of the whole text, in which this part has a spelling that leaves no doubt."""
        text = self.whole_text[: self.start] + spelling + self.whole_text[self.end :]
        return Reading(label=spelling, meaning=meaning, text=text, is_usual=is_usual)

    def in_doubt(self, *readings: Reading) -> InDoubt:
        sentence = "I can read {} in more than one way."
        return InDoubt(sentence, str(self), typed=self.whole_text, readings=readings)


class Words:
    """A text's words, and how far they have been read.

    A method that begins with `take` moves on if it finds what it wants, and otherwise stays where
    it is. To try a reading and then give it up, a grammar puts `position` back.
    """

    def __init__(self, text: str, words: Sequence[Word]) -> None:
        self.text = text
        self.position = 0
        self._words = words

    def __len__(self) -> int:
        """How many words are left. So it is false once all have been taken."""
        return len(self._words) - self.position

    def __contains__(self, meaning: str) -> bool:
        """Whether any word that is left has this meaning."""
        return any(word.meaning == meaning for word in self._words[self.position :])

    # Looking.

    def peek(self, ahead: int = 0) -> str:
        """The meaning of the next word, or of one so far from it. Beyond the text it is empty."""
        place = self.position + ahead
        return self._words[place].meaning if 0 <= place < len(self._words) else ""

    def is_number(self, ahead: int = 0) -> bool:
        return self.peek(ahead) == _HALF or bool(_NUMBER.fullmatch(self.peek(ahead)))

    def gap(self, ahead: int = 0) -> str:
        """What was typed between a word and the one before it: spaces and filler, or nothing."""
        place = self.position + ahead
        if place == 0 or ahead >= len(self):
            return " "
        return self.text[self._words[place - 1].end : self._words[place].start]

    def is_joined(self, ahead: int = 0) -> bool:
        """Whether a word was typed right against the one before it."""
        return not self.gap(ahead)

    def opens_a_line(self, ahead: int = 0) -> bool:
        """Whether a line break comes before a word. Only a grammar in doubt need care."""
        return "\n" in self.gap(ahead)

    # Taking.

    def take(self, *meanings: str) -> str | None:
        """Takes the next word if it has one of these meanings, and returns that."""
        if self and self.peek() in meanings:
            return self.take_any()
        return None

    def take_any(self) -> str:
        meaning = self.peek()
        if self:
            self.position += 1
        return meaning

    def skip(self, *meanings: str) -> None:
        """Takes words for as long as they have one of these meanings."""
        while self.take(*meanings):
            pass

    def take_number(self) -> float | None:
        """Takes a number with no sign, such as `3`, `1.5`, `1,5` or `1½`."""
        if not self.is_number():
            return None
        if self.take(_HALF):
            return 0.5
        number = float(self.take_any())
        if self.is_joined() and self.take(_HALF):
            return number + 0.5
        if number.is_integer() and self._is_at_a_decimal_comma():
            self.position += 2
            return number + 0.5
        return number

    def take_signed_number(self) -> float | None:
        """Takes a number, with any `+` or `-` before it."""
        if self.peek() not in ("+", "-") or not self.is_number(1):
            return self.take_number()
        is_negative = self.take_any() == "-"
        number = self.take_number()
        return -number if is_negative and number else number  # a float can be -0

    def take_amount(self) -> float | None:
        """Takes a number that may be a sum of money, such as `25` or `1,500`."""
        amount = self.take_number()
        if amount is not None and self._is_at_a_comma_of_thousands(after=amount):
            self.take(",")
            amount = 1000 * amount + float(self.take_any())
        return amount

    def _is_at_a_comma_of_thousands(self, *, after: float) -> bool:
        """Whether the next comma is that of `1,500` or `10,000`, and not of `50,100`."""
        group = self.peek(1)
        if not self._is_at_a_comma_between_digits() or not re.fullmatch("[0-9]{3}", group):
            return False
        is_the_next_count = self.peek(2) == ":"
        return (after < 10 or group == "000") and not is_the_next_count

    def _is_at_a_decimal_comma(self) -> bool:
        """Whether `,5` comes next as a half, and not as more of a list, as in `4,5,6`."""
        if not self._is_at_a_comma_between_digits() or self.peek(1) != "5":
            return False
        if self._is_at_a_comma_between_digits(ahead=2):
            return False
        is_a_card_of_a_hand = len(self.peek(2)) == 1 and self.is_number(2) and self.peek(3) == "v"
        opens_the_next_entry = is_a_card_of_a_hand or self.peek(2) in ("v", ":")
        return not opens_the_next_entry and not (self.peek(2) == "-" and self.is_joined(2))

    def _is_at_a_comma_between_digits(self, ahead: int = 0) -> bool:
        """Whether a comma was typed here, and no synonym for one, with no space on either side."""
        if ahead >= len(self) or self.gap(ahead) or self.gap(ahead + 1):
            return False
        return self.text[self._words[self.position + ahead].start] == ","

    # What was typed, for a complaint or for another reading.

    @property
    def typed_word(self) -> str:
        """The next word as it was typed, with whatever is run together with it."""
        if not self:
            return ""
        start = self._words[self.position].start
        chunks = (chunk for chunk in _BETWEEN_BREAKS.finditer(self.text) if chunk.end() > start)
        return next(chunks)[0]

    def typed_from(self, position: int) -> str:
        """All that was typed from the word at `position` to the end."""
        return self.text[self._words[position].start :] if position < len(self._words) else ""

    def taken_since(self, position: int) -> Passage:
        """The part of the text that holds the words taken since `position`. There must be some."""
        start = self._words[position].start
        return Passage(self.text, start=start, end=self._words[self.position - 1].end)
