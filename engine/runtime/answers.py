"""One keypad for many people. Each sees only their own entry, and their first answer stands."""

from engine.chat import keypad
from engine.chat.events import Toast
from engine.counting.notation import parse_count
from engine.drills.question import display
from engine.table.views import words


class SealedAnswers:
    def __init__(self) -> None:
        self.given: dict[str, float] = {}
        self._entries: dict[str, str] = {}

    def take(self, user_id: str, key: str | None, text: str | None) -> Toast:
        entry = self._entries.get(user_id, "")
        if user_id in self.given:
            return words.ALREADY_ANSWERED
        if (count := parse_count(entry * (key == keypad.ENTER) if text is None else text)) is None:
            self._entries[user_id] = keypad.after_key(entry, key or "")
            return display(self._entries[user_id])
        self.given[user_id] = count
        return words.sealed(count)
