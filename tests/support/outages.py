"""Makes a stand-in platform fail for a while."""

import asyncio

from tests.support import discord, telegram
from tests.support.world import now


def answer_with_502s(world, seconds):
    """Fails every request, from now until these seconds have passed."""
    ends_at = now() + seconds

    def interfere(*_request):
        if now() >= ends_at:
            return
        if isinstance(world, telegram.Telegram):
            raise telegram.Refusal(502, "Bad Gateway")
        raise discord.Refusal(502, 0, "Bad Gateway")

    world.interfere = interfere


async def block_the_bot(person, seconds):
    """Has Telegram refuse every write to a person's private chat for a while."""

    def refuse(method, fields):
        if fields.get("chat_id") == person.id:
            raise telegram.Refusal(403, "Forbidden: bot was blocked by the user")

    person.world.interfere = refuse
    await asyncio.sleep(seconds)
    person.world.interfere = None
