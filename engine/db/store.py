"""Pairs the database with the person who is asking, as most features' SQL needs."""

from dataclasses import dataclass

from engine.chat.port import User
from engine.db.database import Database


@dataclass(frozen=True, slots=True)
class Store:
    """The database, as one person uses it from one community."""

    database: Database
    user: User
    community: str  # where they are asking from

    @property
    def who(self) -> tuple[str, str]:
        """The person's platform and id, which are the two parameters of `PLAYER_ID`."""
        return self.user.identity
