"""Stores play chips. Each is in a wallet or in a stake, and moves only inside a transaction."""

from collections.abc import Mapping
from typing import NamedTuple

from engine.chat.port import User
from engine.db.database import Database, Row, Transaction
from engine.db.players import PLAYER_ID, enrol
from engine.table.wallet import STARTING_BANKROLL, Wallet

_SELECT_WALLETS = """SELECT
    balance,
    (SELECT coalesce(sum(amount), 0) FROM stakes WHERE player_id = wallets.player_id),
    granted
    FROM wallets"""


class Staked(NamedTuple):
    """What came of staking: whether the wallet could cover it, and its balance afterwards."""

    is_covered: bool
    balance: int


async def wallet(database: Database, user: User) -> Wallet:
    """Reads a person's wallet. For someone who has none yet, it gives a new one, unstored."""
    rows = await database.run(
        f"{_SELECT_WALLETS} WHERE player_id = {PLAYER_ID}", user.platform, user.id
    )
    if not rows:
        return Wallet()
    [row] = rows
    return _wallet_from(row)


async def reload(database: Database, user: User) -> Wallet:
    """Tops a wallet up to the starting bankroll, and gives it as it then is."""
    async with database.transaction() as transaction:
        player_id = await _open_wallet(transaction, user)
        before = await _read_wallet(transaction, player_id)
        await transaction.run(
            """UPDATE wallets SET balance = balance + ?1, granted = granted + ?1
               WHERE player_id = ?2""",
            before.reloadable,
            player_id,
        )
        return await _read_wallet(transaction, player_id)


async def stake(database: Database, user: User, round_id: str, purpose: str, amount: int) -> Staked:
    """Makes a person's stake for one purpose `amount`, if their wallet can cover that.

    It replaces whatever was staked for that purpose in that round, so it is safe to repeat.
    """
    async with database.transaction() as transaction:
        player_id = await _open_wallet(transaction, user)
        [(already_staked,)] = await transaction.run(
            "SELECT total(amount) FROM stakes WHERE (round_id, player_id, purpose) = (?, ?, ?)",
            round_id,
            player_id,
            purpose,
        )
        before = await _read_wallet(transaction, player_id)
        increase = amount - int(already_staked)
        if increase > before.balance:
            return Staked(is_covered=False, balance=before.balance)
        await transaction.run(
            """INSERT OR REPLACE INTO stakes (round_id, player_id, purpose, amount)
               VALUES (?, ?, ?, ?)""",
            round_id,
            player_id,
            purpose,
            amount,
        )
        await _credit(transaction, player_id, -increase)
        return Staked(is_covered=True, balance=before.balance - increase)


async def pay_out(transaction: Transaction, round_id: str, nets: Mapping[int, int]) -> None:
    """Returns a round's stakes to their wallets, each with its player's net win, by player id.

    A repeat finds no stake, and so pays nothing.
    """
    stakes = await transaction.run(
        "SELECT player_id, sum(amount) FROM stakes WHERE round_id = ? GROUP BY player_id", round_id
    )
    for player_id, amount in stakes:
        await _credit(transaction, player_id, amount + nets.get(player_id, 0))
    await transaction.run("DELETE FROM stakes WHERE round_id = ?", round_id)


async def refund_open_stakes(database: Database, platform: str) -> None:
    """Returns the stakes that a crash left on a platform's tables. Call it before any can open."""
    async with database.transaction() as transaction:
        rounds = await transaction.run(
            """SELECT DISTINCT round_id FROM stakes JOIN players ON id = player_id
               WHERE platform = ?""",
            platform,
        )
        for (round_id,) in rounds:
            await pay_out(transaction, round_id, nets={})


async def _open_wallet(transaction: Transaction, user: User) -> int:
    """Gives a person a wallet if they have none, and returns their player id."""
    player_id = await enrol(transaction, user)
    await transaction.run(
        "INSERT OR IGNORE INTO wallets (player_id, balance, granted) VALUES (?1, ?2, ?2)",
        player_id,
        STARTING_BANKROLL,
    )
    return player_id


async def _read_wallet(transaction: Transaction, player_id: int) -> Wallet:
    [row] = await transaction.run(f"{_SELECT_WALLETS} WHERE player_id = ?", player_id)
    return _wallet_from(row)


def _wallet_from(row: Row) -> Wallet:
    balance, staked, granted = row
    return Wallet(balance=balance, staked=staked, granted=granted)


async def _credit(transaction: Transaction, player_id: int, amount: int) -> None:
    await transaction.run(
        "UPDATE wallets SET balance = balance + ? WHERE player_id = ?", amount, player_id
    )
