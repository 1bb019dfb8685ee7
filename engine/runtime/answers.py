"""Taking counts by keypad: its buttons, its display, and one keypad for many people."""

from engine.chat import keypad
from engine.chat.buttons import Prompt
from engine.chat.events import Toast
from engine.chat.message import Row
from engine.counting.notation import format_count, parse_count

ALREADY_ANSWERED = Toast("Your first answer stands.")


def keypad_rows(prompt: Prompt, *, halves: bool) -> list[Row]:
    """The keypad's buttons. `halves` adds the keys that a system with half points needs."""
    *digits, controls = [
        [prompt.button(key, key) for key in row] for row in keypad.layout(halves=halves)
    ]
    return [*digits, [*controls, prompt.type_button("Type")]]


def keypad_display(entry: str) -> Toast:
    """Shows a person what they have tapped in so far."""
    text = f"{entry} · tap OK to send" if entry else "Tap your count, then OK."
    return Toast(text, echo=True)


def how_to_answer_sealed(seconds: float) -> str:
    """The line under a question whose answers are sealed."""
    return f"Tap it and then OK, within {seconds:g} s. Answers are sealed until all are in."


class SealedAnswers:
    """Many people's answers on one keypad. Each sees only their own, and their first stands."""

    def __init__(self) -> None:
        self.given: dict[str, float] = {}  # by user id
        self._entries: dict[str, str] = {}

    def take(self, user_id: str, key: str | None, text: str | None) -> Toast:
        """Takes a key of the keypad, or typed text, and gives the private reply to it."""
        if user_id in self.given:
            return ALREADY_ANSWERED
        entry = self._entries.get(user_id, "")
        if text is not None:
            count = parse_count(text)
        elif key == keypad.ENTER:
            count = parse_count(entry)
        else:
            count = None
        if count is None:
            self._entries[user_id] = keypad.after_key(entry, key or "")
            return keypad_display(self._entries[user_id])
        self.given[user_id] = count
        return Toast(f"Your answer, {format_count(count)}, is sealed until all are in.")
