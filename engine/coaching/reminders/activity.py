"""Keeps track of who has used the bot lately, so that their reminders go on."""

from collections import defaultdict

from engine.chat.port import User


class Activity:
    """The people who have used the bot since they were last collected.

    Noting an input writes nothing. Whoever sends a platform's reminders collects its people every
    half minute, and stores them all at once.
    """

    def __init__(self) -> None:
        self._ids_by_platform: defaultdict[str, set[str]] = defaultdict(set)

    def note(self, user: User) -> None:
        self._ids_by_platform[user.platform].add(user.id)

    def collect(self, platform: str) -> set[str]:
        """Gives the ids of one platform's people, and forgets them."""
        return self._ids_by_platform.pop(platform, set())
