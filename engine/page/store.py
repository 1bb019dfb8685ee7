"""Stores who is signed in to the page. Of each browser's token, only a hash is kept."""

import secrets
from dataclasses import dataclass
from hashlib import sha256

from engine.chat.port import User
from engine.db.database import Database
from engine.db.players import PLAYER_ID, enrol

_TOKEN_BYTES = 32
_MOST_SIGN_INS_A_PERSON = 20


@dataclass(frozen=True, slots=True, kw_only=True)
class SignIn:
    """What one token stands for."""

    user: User
    address: str  # of the chat that they came from
    seconds_left: float


def new_secret() -> str:
    """Makes a text that nobody can guess, and that is safe in an address."""
    return secrets.token_urlsafe(_TOKEN_BYTES)


def hash_of(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


async def sign_in(database: Database, user: User, *, address: str, seconds: float) -> str:
    """Stores a sign-in, and returns its token. Any that have run out, or are too many, go."""
    token = new_secret()
    async with database.transaction() as transaction:
        player_id = await enrol(transaction, user)
        await transaction.run("DELETE FROM page_sign_ins WHERE expires_at <= ?", database.now())
        await transaction.run(
            """DELETE FROM page_sign_ins WHERE rowid IN (
                   SELECT rowid FROM page_sign_ins WHERE player_id = ?
                   ORDER BY rowid DESC LIMIT -1 OFFSET ?)""",
            player_id,
            _MOST_SIGN_INS_A_PERSON - 1,
        )
        await transaction.run(
            """INSERT INTO page_sign_ins (token_hash, player_id, address, expires_at)
               VALUES (?, ?, ?, ?)""",
            hash_of(token),
            player_id,
            address,
            database.now() + seconds,
        )
    return token


async def sign_in_of(database: Database, token: str) -> SignIn | None:
    """Finds what a token stands for, or None if it is unknown, revoked or too old."""
    now = database.now()
    rows = await database.run(
        """SELECT platform, user_id, name, address, expires_at
           FROM page_sign_ins JOIN players ON players.id = player_id
           WHERE token_hash = ? AND expires_at > ?""",
        hash_of(token),
        now,
    )
    if not rows:
        return None
    [(platform, user_id, name, address, expires_at)] = rows
    return SignIn(
        user=User(platform, user_id, name), address=address, seconds_left=expires_at - now
    )


async def sign_out(database: Database, user: User) -> None:
    """Revokes every one of a person's tokens."""
    await database.run(f"DELETE FROM page_sign_ins WHERE player_id = {PLAYER_ID}", *user.identity)
