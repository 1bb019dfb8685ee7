"""The buttons of a question that a race or a table puts to several people at once.

They share one message, so it has a grid only if one grid suits them all, and its buttons never
change while anyone else may be about to tap.
"""

from collections.abc import Callable
from dataclasses import dataclass

from engine.chat.buttons import Prompt
from engine.chat.message import Message, Row, message
from engine.counting.notation import format_count
from engine.runtime.answers import grid_rows, keypad_rows


@dataclass(frozen=True, slots=True, kw_only=True)
class AnswerButtons:
    """A grid around `centre`, or the keypad if there is no centre that suits everyone."""

    centre: float | None
    halves: bool
    written: Callable[[float], str] = format_count

    @property
    def is_a_grid(self) -> bool:
        return self.centre is not None

    def rows(self, prompt: Prompt) -> list[Row]:
        if self.centre is None:
            return keypad_rows(prompt, halves=self.halves)
        return grid_rows(prompt, self.centre, halves=self.halves, written=self.written)

    def how_to_answer(self, seconds: float, *, is_sealed: bool) -> str:
        """The line under the question."""
        taps = "Tap it" if self.is_a_grid else "Tap it and then OK"
        sealed = " Answers are sealed until all are in." if is_sealed else ""
        return f"{taps}, within {seconds:g} s.{sealed}"

    def spare_keypad(self, prompt: Prompt) -> Message:
        """A second message for the same question, for those whose answer is not in the grid."""
        return message(
            "For any other number, tap it here and then OK.",
            buttons=keypad_rows(prompt, halves=self.halves),
            public=True,
        )
