"""What the tests of the boards, and of the runs that reach them, have in common."""

from datetime import UTC, datetime

from engine.boards import store as standings
from engine.boards.entries import Board
from engine.chat.port import Place, User
from tests.support.virtual import NOON
from tests.support.world import now


def jump_to(world, text):
    world.skipped = datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp() - NOON - now()


async def board(person, options=""):
    await person.say(f"/leaderboard {options}")
    return await person.expect("🏆")


async def enter(world, name, result, on=Board.SPEED, community="-100", user_id=None):
    user = User("telegram", str(user_id or name), name)
    await standings.record(world.services.database, user, Place("telegram", community), on, result)
