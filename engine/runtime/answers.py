"""Taking counts by button: the grid, the keypad and its display, and many people's answers."""

from collections.abc import Callable

from engine.chat import keypad
from engine.chat.buttons import Prompt
from engine.chat.events import Toast
from engine.chat.message import Row
from engine.counting.notation import format_count, parse_count

ALREADY_ANSWERED = Toast("Your first answer stands.")

OTHER_KEY = "other"  # the key that asks for the keypad
_WHOLE_ANSWER = "="  # starts the key of a number in the grid


def grid_rows(
    prompt: Prompt,
    centre: float,
    *,
    halves: bool,
    written: Callable[[float], str] = format_count,
) -> list[Row]:
    """The buttons that answer in one tap, and then a row with the ways to any other answer."""
    rows: list[Row] = [
        [prompt.button(written(number), f"{_WHOLE_ANSWER}{number:g}") for number in numbers]
        for numbers in keypad.grid(centre, halves=halves)
    ]
    return [*rows, [prompt.button(keypad.OTHER_LABEL, OTHER_KEY), prompt.type_button("Type")]]


def keypad_rows(prompt: Prompt, *, halves: bool) -> list[Row]:
    """The keypad's buttons. `halves` adds the keys that a system with half points needs."""
    *digits, controls = [
        [prompt.button(key, key) for key in row] for row in keypad.layout(halves=halves)
    ]
    return [*digits, [*controls, prompt.type_button("Type")]]


class CountEntry:
    """One person's way to a number, by the grid, the keypad or typing."""

    def __init__(self) -> None:
        self._keyed_in = ""

    def take(self, key: str | None, text: str | None) -> float | None:
        """Takes a button's key, or typed text, and gives the number if that completes one."""
        if text is not None:
            return parse_count(text)
        if key and key.startswith(_WHOLE_ANSWER):
            return parse_count(key.removeprefix(_WHOLE_ANSWER))
        if key == keypad.ENTER:
            return self.unsent
        self._keyed_in = keypad.after_key(self._keyed_in, key or "")
        return None

    @property
    def unsent(self) -> float | None:
        """The number on the keypad's display. If time runs out before OK, it is the answer."""
        return parse_count(self._keyed_in)

    @property
    def display(self) -> Toast:
        """Shows them what they have keyed in so far."""
        if not self._keyed_in:
            return Toast("Tap your count, then OK.", echo=True)
        return Toast(f"{self._keyed_in} · tap OK to send", echo=True)


class SealedAnswers:
    """Many people's answers on the same buttons. Each sees only their own, and the first stands."""

    def __init__(self) -> None:
        self.given: dict[str, float] = {}  # by user id
        self._entries: dict[str, CountEntry] = {}

    def take(self, user_id: str, key: str | None, text: str | None) -> Toast:
        """Takes a button's key, or typed text, and gives the private reply to it."""
        if user_id in self.given:
            return ALREADY_ANSWERED
        entry = self._entries.setdefault(user_id, CountEntry())
        count = entry.take(key, text)
        if count is None:
            return entry.display
        self.given[user_id] = count
        return Toast(f"Your answer, {format_count(count)}, is sealed until all are in.")

    def take_unsent(self) -> None:
        """Takes each number that was keyed in without OK as that person's answer."""
        for user_id, entry in self._entries.items():
            if entry.unsent is not None:
                self.given.setdefault(user_id, entry.unsent)
