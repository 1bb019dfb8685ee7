"""How the cards before a count were shown, as a line of text that is stored with its answer.

With it, the same cards can be shown to a friend in the same way. It has a word for each step:
`2 1 12+7 3` is a frame of two cards, a frame of one, a sum, and a frame of three. A whole round
gives the size of each hand, from the dealer's on, as in `3/2/2/4`.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from engine.drills.steps import Frame

_BETWEEN_HANDS = "/"
_BETWEEN_TERMS = "+"


@dataclass(frozen=True, slots=True)
class Distraction:
    """A sum to be done while holding the count."""

    first: int
    second: int


@dataclass(frozen=True, slots=True)
class FrameShape:
    """A frame without its cards. One that is no round has a single hand."""

    hand_sizes: tuple[int, ...]

    @property
    def cards(self) -> int:
        return sum(self.hand_sizes)

    @property
    def is_a_round(self) -> bool:
        return len(self.hand_sizes) > 1


def outline_of(steps: Iterable[Frame | Distraction]) -> str:
    return " ".join(_word_for(step) for step in steps)


def read_outline(outline: str) -> list[FrameShape | Distraction]:
    return [_step_for(word) for word in outline.split()]


def _word_for(step: Frame | Distraction) -> str:
    if isinstance(step, Distraction):
        return f"{step.first}{_BETWEEN_TERMS}{step.second}"
    hands = step.hands or (step.cards,)
    return _BETWEEN_HANDS.join(str(len(hand)) for hand in hands)


def _step_for(word: str) -> FrameShape | Distraction:
    if _BETWEEN_TERMS in word:
        first, second = word.split(_BETWEEN_TERMS)
        return Distraction(first=int(first), second=int(second))
    return FrameShape(tuple(int(size) for size in word.split(_BETWEEN_HANDS)))
