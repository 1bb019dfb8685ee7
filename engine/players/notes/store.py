"""A person's strategy pages."""

import json
from collections.abc import Sequence

from engine.db.players import PLAYER_ID, enrol
from engine.db.store import Store
from engine.errors import BadInput
from engine.files.pages import Page

MOST_PAGES = 300


async def pages_of(store: Store) -> dict[int, Page]:
    """In order, by id."""
    rows = await store.database.run(
        f"SELECT id, title, body FROM notes WHERE player_id = {PLAYER_ID} ORDER BY id", *store.who
    )
    return {row[0]: Page(row[1], row[2]) for row in rows}


async def add_pages(
    store: Store, pages: Sequence[Page], source: str | None, *, by_title: bool
) -> list[Page]:
    """Gives the pages that these replace: those of their file, or else of their titles."""
    titles = json.dumps([page.title for page in pages] * by_title)
    async with store.database.transaction() as transaction:
        player_id = await enrol(transaction, store.user)
        replaced = await transaction.run(
            """DELETE FROM notes WHERE player_id = ?
               AND (source = ? OR title IN (SELECT value FROM json_each(?)))
               RETURNING id, title, body""",
            *(player_id, None if by_title else source, titles),
        )
        [(held,)] = await transaction.run(
            "SELECT count(*) FROM notes WHERE player_id = ?", player_id
        )
        if held + len(pages) > MOST_PAGES:
            raise BadInput(f"That would make {held + len(pages)} pages, and I keep {MOST_PAGES}.")
        for page in pages:
            await transaction.run(
                "INSERT INTO notes VALUES (NULL, ?, ?, ?, ?)",
                player_id,
                source,
                page.title,
                page.body,
            )
    return [Page(title, body) for _, title, body in sorted(replaced, key=lambda row: row[0])]


async def delete_pages(store: Store, ids: Sequence[int]) -> None:
    await store.database.run(
        f"DELETE FROM notes WHERE player_id = {PLAYER_ID} AND id IN ({', '.join('?' * len(ids))})",
        *store.who,
        *ids,
    )
