import pytest

from engine.chat.port import User
from engine.db.store import Store
from tests.support.virtual import in_memory_services


@pytest.fixture
async def store():
    """Ann's way into an empty database, from a group."""
    async with in_memory_services() as services:
        yield Store(services.database, User("telegram", "1", "Ann"), "-100")
