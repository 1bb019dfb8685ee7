"""Play chips. Each is in a wallet or in a stake, and moves only inside a transaction."""

from collections.abc import Mapping
from dataclasses import dataclass

from engine.chat.port import User
from engine.db.database import Database, Transaction
from engine.db.players import PLAYER_ID, enrol
from engine.table.setup import STARTING_BANKROLL

_READ = """SELECT balance,
    (SELECT coalesce(sum(amount), 0) FROM stakes WHERE player_id = wallets.player_id), granted
    FROM wallets WHERE player_id"""


@dataclass(frozen=True, slots=True)
class Wallet:
    balance: int
    staked: int
    granted: int

    @property
    def winnings(self) -> int:
        return self.balance + self.staked - self.granted

    @property
    def reloadable(self) -> int:
        """Chips on a table count, or betting them all and reloading would make new ones."""
        return max(STARTING_BANKROLL - self.balance - self.staked, 0)


async def wallet(database: Database, user: User) -> Wallet:
    rows = await database.run(f"{_READ} = {PLAYER_ID}", user.platform, user.id)
    return Wallet(*rows[0]) if rows else Wallet(STARTING_BANKROLL, 0, STARTING_BANKROLL)


async def reload(database: Database, user: User) -> Wallet:
    async with database.transaction() as transaction:
        player_id = await _open(transaction, user)
        await transaction.run(
            """UPDATE wallets SET balance = balance + ?1, granted = granted + ?1
               WHERE player_id = ?2""",
            (await _read(transaction, player_id)).reloadable,
            player_id,
        )
        return await _read(transaction, player_id)


async def stake(
    database: Database, user: User, round_id: str, purpose: str, amount: int
) -> tuple[bool, int]:
    """Makes the stake for this purpose `amount`, so it is safe to repeat.

    Gives whether the wallet could cover it, and the balance afterwards.
    """
    async with database.transaction() as transaction:
        key = (round_id, player_id := await _open(transaction, user), purpose)
        [(held,)] = await transaction.run(
            "SELECT total(amount) FROM stakes WHERE (round_id, player_id, purpose) = (?, ?, ?)",
            *key,
        )
        balance, more = (await _read(transaction, player_id)).balance, amount - int(held)
        if more > balance:
            return False, balance
        await transaction.run("INSERT OR REPLACE INTO stakes VALUES (?, ?, ?, ?)", *key, amount)
        await _credit(transaction, player_id, -more)
        return True, balance - more


async def pay_out(transaction: Transaction, round_id: str, nets: Mapping[int, int]) -> None:
    """Returns a round's stakes, each player's with their net. A repeat finds no stake to pay."""
    held = await transaction.run(
        "SELECT player_id, sum(amount) FROM stakes WHERE round_id = ? GROUP BY player_id", round_id
    )
    for player_id, amount in held:
        await _credit(transaction, player_id, amount + nets.get(player_id, 0))
    await transaction.run("DELETE FROM stakes WHERE round_id = ?", round_id)


async def refund_open_stakes(database: Database, platform: str) -> None:
    """At start, for what a crash left on a table."""
    async with database.transaction() as transaction:
        rounds = await transaction.run(
            """SELECT DISTINCT round_id FROM stakes JOIN players ON id = player_id
               WHERE platform = ?""",
            platform,
        )
        for (round_id,) in rounds:
            await pay_out(transaction, round_id, {})


async def _open(transaction: Transaction, user: User) -> int:
    player_id = await enrol(transaction, user)
    await transaction.run(
        "INSERT OR IGNORE INTO wallets VALUES (?1, ?2, ?2)", player_id, STARTING_BANKROLL
    )
    return player_id


async def _read(transaction: Transaction, player_id: int) -> Wallet:
    [row] = await transaction.run(f"{_READ} = ?", player_id)
    return Wallet(*row)


async def _credit(transaction: Transaction, player_id: int, amount: int) -> None:
    await transaction.run(
        "UPDATE wallets SET balance = balance + ? WHERE player_id = ?", amount, player_id
    )
