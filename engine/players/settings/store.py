"""Saves and forgets a player's settings."""

from collections.abc import Iterable, Mapping

from engine.blackjack.rules import Rules
from engine.counting.system import System
from engine.db.database import Transaction
from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.players.drill_settings import DrillSettings
from engine.players.profile import Profile
from engine.players.settings.rows import (
    RULES,
    SYSTEM,
    Setting,
    UnusableRow,
    indices_setting,
    ramp_setting,
    set_aside_name,
    write_rows,
)


async def load_rows(store: Store) -> dict[str, str]:
    """The text of each of the player's rows, by its name."""
    rows = await store.database.run(
        f"SELECT name, value FROM settings WHERE player_id = {PLAYER_ID}", *store.who
    )
    return {name: text for name, text in rows}  # noqa: C416 (a row is no tuple to the checker)


async def keeps_shoe_ramp(store: Store) -> bool:
    """Whether the player was here before there were default ramps for one and two decks."""
    rows = await store.database.run(
        f"SELECT 1 FROM players WHERE id = {PLAYER_ID} AND keeps_shoe_ramp", *store.who
    )
    return bool(rows)


async def save_rows(store: Store, rows: Mapping[str, str | None]) -> None:
    """Writes these rows together, by name. A text of None deletes its row."""
    async with store.database.transaction() as transaction:
        player_id = await enrol(transaction, store.user)
        for name, text in rows.items():
            await transaction.run(
                "DELETE FROM settings WHERE player_id = ? AND name = ?", player_id, name
            )
            if text is not None:
                await transaction.run(
                    "INSERT INTO settings (player_id, name, value) VALUES (?, ?, ?)",
                    player_id,
                    name,
                    text,
                )


async def save_settings(
    store: Store, profile: Profile, settings: Iterable[Setting[object]]
) -> None:
    """Saves only these settings of a profile, so that the rest keep following the defaults."""
    await save_rows(store, write_rows(profile, settings))


async def save_rules(store: Store, rules: Rules) -> None:
    """Makes these rules the player's own game."""
    await save_settings(store, Profile(rules=rules), [RULES])


async def save_system(store: Store, system: System) -> None:
    """Makes the player count with `system`, which is built in or in their own library."""
    await save_settings(store, Profile(drill=DrillSettings(system=system)), [SYSTEM])


async def forget_ramp(store: Store, system: System) -> None:
    """Drops the ramp that the player chose for a system, so that its own or the default holds."""
    await save_rows(store, {ramp_setting(system.key).name: None})


async def forget_indices(store: Store, system: System) -> None:
    """Drops the indices that the player chose for a system, so that its own or none hold."""
    await save_rows(store, {indices_setting(system.key).name: None})


async def forget_system(transaction: Transaction, store: Store, system: System) -> None:
    """Drops every setting that names a system, in the transaction that deletes that system."""
    await transaction.run(
        f"""DELETE FROM settings WHERE player_id = {PLAYER_ID}
            AND ((name = ? AND value = ?) OR name IN (?, ?))""",
        *store.who,
        SYSTEM.name,
        system.key,
        ramp_setting(system.key).name,
        indices_setting(system.key).name,
    )


async def set_aside(store: Store, unusable: Iterable[UnusableRow]) -> dict[str, UnusableRow]:
    """Renames rows so that they are kept but not read again, and gives them by their new names.

    A row that has changed or gone since it was read is left out. So of two commands that find the
    same row at once, only one has anything to tell.
    """
    renamed = {}
    async with store.database.transaction() as transaction:
        names = await transaction.run(
            f"SELECT name FROM settings WHERE player_id = {PLAYER_ID}", *store.who
        )
        taken = {name for (name,) in names}
        for row in unusable:
            new_name = set_aside_name(row.name, taken)
            updated = await transaction.run(
                f"""UPDATE settings SET name = ?
                    WHERE player_id = {PLAYER_ID} AND name = ? AND value = ? RETURNING name""",
                new_name,
                *store.who,
                row.name,
                row.text,
            )
            if updated:
                renamed[new_name] = row
    return renamed


async def put_back(store: Store, renamed: Mapping[str, UnusableRow]) -> None:
    """Undoes `set_aside`. A row stays aside if its setting has been saved anew."""
    async with store.database.transaction() as transaction:
        for new_name, row in renamed.items():
            await transaction.run(
                f"""UPDATE OR IGNORE settings SET name = ?
                    WHERE player_id = {PLAYER_ID} AND name = ?""",
                row.name,
                *store.who,
                new_name,
            )
