"""One person's way into the database."""

from dataclasses import dataclass

from engine.chat.port import User
from engine.db.database import Database


@dataclass(frozen=True, slots=True)
class Store:
    database: Database
    user: User
    community: str  # where they are asking from

    @property
    def who(self) -> tuple[str, str]:
        """The parameters of PLAYER_ID."""
        return self.user.platform, self.user.id
