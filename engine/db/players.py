"""The row that stands for a person, to which everything stored about them refers."""

from engine.chat.port import User
from engine.db.database import Transaction

# For a query's WHERE clause; takes a user's platform and id.
PLAYER_ID = "(SELECT id FROM players WHERE platform = ? AND user_id = ?)"


async def enrol(transaction: Transaction, user: User) -> int:
    """Gives a user's player id, adding them if they are new. It keeps their name up to date."""
    [(player_id,)] = await transaction.run(
        """INSERT INTO players (platform, user_id, name) VALUES (?, ?, ?)
           ON CONFLICT (platform, user_id) DO UPDATE SET name = excluded.name RETURNING id""",
        user.platform,
        user.id,
        user.name,
    )
    return int(player_id)
