"""Asks everyone at a table for the count, between rounds."""

from collections.abc import Sequence

from engine.runtime.answers import SealedAnswers
from engine.table.coach import Coach
from engine.table.input import Floor
from engine.table.player import Player
from engine.table.topics import Topic
from engine.table.views import notices, words


async def ask_everyone(floor: Floor, players: Sequence[Player]) -> None:
    """`players` are those who watched the whole round."""
    await _ask(floor, players, Topic.COUNT)
    await _ask(
        floor,
        [p for p in players if p.profile.drill.counts_aces and p in floor.table.seated],
        Topic.ACES,
    )


async def _ask(floor: Floor, players: Sequence[Player], topic: Topic) -> None:
    if not players:
        return
    session, table = floor.session, floor.table
    sealed = SealedAnswers()
    answers = sealed.given

    def done() -> bool:
        return all(player.id in answers for player in players if player in table.seated)

    seconds = table.setup.timer
    handle = await session.say(notices.question(players, topic, session.next_prompt(), seconds))
    floor.asking_count = True
    try:
        async for player, said in floor.gather(seconds, done):
            if player in players:
                said.reply.give(sealed.take(player.id, said.key, said.text))
            else:
                said.reply.give(words.NOT_IN_ROUND if topic is Topic.COUNT else words.NOT_ASKED)
    finally:
        floor.asking_count = False
        await session.take_down(handle)
    asked = [player for player in players if player.id in answers or player in table.seated]
    grade = Coach.count if topic is Topic.COUNT else Coach.aces
    graded = [(player, grade(Coach(table, player), answers.get(player.id))) for player in asked]
    for player, decision in graded:
        await floor.books.record(player, decision)
    if graded:
        await session.say(notices.verdicts(graded))
