"""People at a table, who know only what its messages show."""

import asyncio
import re
from random import Random

from engine.blackjack.round import Phase
from engine.table.session import TableSession
from tests.support.counter import tag
from tests.support.world import Person


def company(world, *names, number=0):
    """People in one group, or one server's channel."""
    where = {"server": 50 + number} if hasattr(world, "socket") else {"chat": -100 - number}
    return [world.person(name, **where) for name in names]


def count_so_far(person, system="hi-lo"):
    """From the last look at each round that has been cleared since the shuffle."""
    count = 0
    for message in filter(person.sees, person.world.history):
        if "New shoe" in message.text:
            count = 0
        elif message.deleted:
            count += sum(tag(system, card) for frame in message.frames for card in frame)
    return count


async def chips_in_all(world):
    """What wallets and stakes hold, less what was granted or won. Always 0."""
    [(difference,)] = await world.services.database.run(
        """SELECT (SELECT total(balance - granted) FROM wallets)
                  + (SELECT total(amount) FROM stakes)
                  - (SELECT total(net) FROM rounds WHERE for_wallet)"""
    )
    return difference


async def chips_staked(world):
    """Gives what the stakes table holds, in tenths of a chip."""
    [(staked,)] = await world.services.database.run("SELECT total(amount) FROM stakes")
    return staked


def chips_at_risk(world):
    """Gives what people's bets and hands can lose, in tenths of a chip, read from the tables.

    It is None while insurance is on offer, since a round learns who insured only once all have
    answered.
    """
    at_risk = 0
    for session in world.services.sessions.of_kind(TableSession):
        table = session.table
        if session.ending:
            continue
        if table.round is None:
            at_risk += sum((player.bet or 0) * player.spots for player in table.everyone.values())
        elif table.round.phase is Phase.INSURANCE:
            return None
        elif table.round.phase is Phase.PLAYING:
            for player, seat in zip(table.spots, table.round.seats, strict=True):
                if player is not None:
                    at_risk += seat.insurance + sum(hand.stake for hand in seat.hands)
    return at_risk


async def bank(person: Person):
    await person.say("/bank")
    text = (await person.expect("🏦")).text
    return float(re.search(r"🏦 ([\d,.]+)", text)[1].replace(",", ""))


class Regular:
    """Bets, takes every kind of action, and answers count questions, until the table closes."""

    def __init__(self, person, system="hi-lo", seed=0, slowest=2):
        self.person, self.system, self.random = person, system, Random(seed)
        self.actions, self.answers = [], []
        self._answered, self._slowest = set(), slowest

    async def play(self):
        while "closed" not in (message := await self.person.next()).text:
            prompt = next(iter(message.buttons.values()), None)
            if prompt not in self._answered and message.id in self.person.world.messages:
                self._answered.add(prompt)
                await asyncio.sleep(self.random.uniform(0.3, self._slowest))
                await self._respond(message)
        return message

    async def _respond(self, message):
        person, labels = self.person, message.buttons
        if "running count" in message.text:
            count = count_so_far(person, self.system)
            digits = str(int(count))
            for key in (digits[:2], *digits[2:]) if count < 0 else digits:
                await person.tap(message, key)
            self.answers.append(await person.tap(message, "OK"))
        elif "Place your bets" in message.text:
            await person.tap(message, "10")
        elif "Insure" in labels:
            await self._take(message, self.random.choice(["Insure", "No"]))
        elif f"{person.name} to play" in message.text:
            wanted = ["Split", self.random.choice(["Double", "Surrender", "Hit", "Hit"]), "Stand"]
            await self._take(message, next(label for label in wanted if label in labels))

    async def _take(self, message, label):
        self.actions.append(label)
        await self.person.tap(message, label)
