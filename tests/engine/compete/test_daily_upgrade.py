"""A daily and a reminder that were stored before tries were timed."""

import pytest

from engine.chat.port import User
from engine.coaching.reminders.store import take_due
from engine.compete.daily import store as daily_store
from engine.db.schema import open_database
from engine.db.store import Store
from tests.engine.db.test_database import restore

pytestmark = pytest.mark.real_time

DAY_OF_THE_TRY = 20880


async def test_an_old_day_keeps_its_two_cards_a_frame_and_its_tries_are_not_placed(tmp_path):
    path = tmp_path / "data" / "old.db"
    restore(path, 8)
    async with open_database(path) as database:
        store = Store(database, User("telegram", "42", "Zoë"), community="42")
        result = await daily_store.result_of(store, DAY_OF_THE_TRY)
        options = (await daily_store.shoe_of(database, DAY_OF_THE_TRY)).options
        assert await daily_store.placing_of(database, result) is None
    assert (options.decks, options.cards_a_frame) == (2, 2)
    assert "".join(result.marks) == "00000"
    assert not result.is_worth_sharing


async def test_an_old_reminder_has_its_week_from_the_upgrade(tmp_path):
    path = tmp_path / "data" / "old.db"
    restore(path, 8)
    async with open_database(path) as database:
        await database.run("UPDATE reminders SET next_at = 0")
        due = await take_due(database, "telegram")
    assert (str(due.reminder), due.is_last) == ("12:02 UTC", False)
