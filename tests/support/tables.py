"""People at a table who know only what its messages show, and tables for tests of the rules."""

import asyncio
import re
from collections import defaultdict
from contextlib import suppress
from random import Random

from engine.blackjack.hand import Action
from engine.blackjack.notation import read_cards
from engine.blackjack.round import Phase
from engine.blackjack.seat import CHIP
from engine.counting.ramp import HI_LO_RAMP
from engine.counting.tracker import Count
from engine.players.profile import Profile
from engine.strategy.chart import Chart
from engine.strategy.grader import Grader
from engine.strategy.indices import NO_INDICES
from engine.table.decisions import Decision
from engine.table.player import Player
from engine.table.session import TableSession
from engine.table.setup import Setup
from engine.table.state import Table
from tests.support.answers import tap_count
from tests.support.blackjack import rules
from tests.support.counter import tag
from tests.support.world import MessageIsGone, Person

# No real chart, but one whose every play is known, and is not what silence would choose.
DOUBLE_OR_STAND = Chart(defaultdict(lambda: (Action.DOUBLE, Action.STAND)))


def table_with(stack="", game="", seed=0, **setup):
    """Opens a table with no chat, whose shoe begins with the cards of `stack`."""
    cards = read_cards(stack) if stack else ()
    return Table(Setup(rules=rules(game), stack=cards, **setup), DOUBLE_OR_STAND, Random(seed))


def newcomer(name, indices=NO_INDICES, **fields):
    """Makes a Hi-Lo counter whose id is their name."""
    usual = {"profile": Profile(), "ramp": HI_LO_RAMP}
    return Player(id=name, name=name, grader=Grader(DOUBLE_OR_STAND, indices), **usual | fields)


def sit(table, name, bet=None, chips=None, seat=None, **fields):
    """Seats a player. Their `bet` and `chips` are given in chips, not in tenths."""
    player = table.admit(newcomer(name, **fields))
    table.seat(player, seat)
    player.bet = None if bet is None else bet * CHIP
    player.chips = None if chips is None else round(chips * CHIP)
    return player


def decision(topic, chosen, right, **fields):
    """Makes a graded decision, by default with no hint and at a running +6, true +2."""
    usual = {"hinted": False, "count": Count(6, 2), "system": "hi-lo", "rules": rules()}
    return Decision(topic, chosen, right, correct=chosen == right, **usual | fields)


def is_discord(world):
    return hasattr(world, "socket")


def company(world, *names, number=0):
    """People in one group, or one server's channel."""
    where = {"server": 50 + number} if is_discord(world) else {"chat": -100 - number}
    return [world.person(name, **where) for name in names]


def count_so_far(person, system="hi-lo"):
    """Counts the cards of each round's result since the shuffle."""
    results = {}
    for message in person.transcript:
        if "New shoe" in message.text:
            results.clear()
        elif "Round over" in message.text:
            results[message.id] = message
    frames = [frame for message in results.values() for frame in message.frames]
    return sum(tag(system, card) for frame in frames for card in frame)


def stack_shoes(monkeypatch, cards):
    """Puts chosen cards on top at a table for real chips, which no command offers."""
    original = Setup.first_shoe
    monkeypatch.setattr(
        Setup,
        "first_shoe",
        lambda self, random: original(Setup(self.rules, stack=read_cards(cards)), random),
    )


async def open_table(people, options="", bet="10"):
    """Opens an emoji table, seats everyone and places their bets. Gives the call for bets."""
    usual = [each for each in ("show=emoji", "checks=0") if each.split("=")[0] + "=" not in options]
    await people[0].say(" ".join(["/table", *usual, options]).strip())
    bets = await people[0].expect("Place your bets")
    for person in people[1:]:
        await join(person)
    if bet:
        for person in people:
            await place_bet(person, bets, bet)
    return bets


async def join(person):
    """Takes a seat with no bet, as the Join button does, and gives the private reply."""
    return await person.press(table_message(person), "/join")


async def place_bet(person, message, chips):
    """Taps a bet, or types one that has no button."""
    if chips in message.buttons:
        return await person.tap(message, chips)
    return await person.say(chips)


def table_message(person):
    """The round's message, as it is on this person's screen now."""
    return next(each for each in reversed(person.visible) if {"More…", "Less"} & {*each.buttons})


async def open_more(person):
    """Gives a message that holds the buttons behind More, tapping that if it must."""

    def menu():
        return next((each for each in reversed(person.visible) if "Manage" in each.buttons), None)

    if not menu():
        await person.tap(table_message(person), "More…")
    return await person.world.until(menu)


async def tap_more(person, label):
    """Taps one of the buttons behind More, and gives the private reply."""
    return await person.tap(await open_more(person), label)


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
            bettors = [player for player in table.everyone.values() if player.bet]
            at_risk += sum(player.bet * player.spots for player in bettors)
        elif table.round.phase is Phase.INSURANCE:
            return None
        elif table.round.phase is Phase.PLAYING:
            for dealt, seat in zip(table.dealt_seats, table.round.seats, strict=True):
                if dealt.owner is not None:
                    at_risk += seat.insurance + sum(hand.stake for hand in seat.hands)
    return at_risk


async def bank(person: Person):
    """Asks for a person's chips, and reads them from the answer."""
    await person.say("/bank")
    text = (await person.expect("🏦")).text
    return float(re.search(r"🏦 ([\d,.]+)", text)[1].replace(",", ""))


class Regular:
    """Bets, takes every kind of action, and answers count questions, until the table closes."""

    def __init__(self, person, system="hi-lo", seed=0, slowest=2):
        self.person = person
        self.system = system
        self.random = Random(seed)
        self.actions = []
        self._answered = set()
        self._slowest = slowest

    async def play(self):
        while "is closed" not in (message := await self.person.next()).text:
            prompt = next(iter(message.buttons.values()), None)
            if prompt not in self._answered and message.id in self.person.world.messages:
                self._answered.add(prompt)
                await asyncio.sleep(self.random.uniform(0.3, self._slowest))
                with suppress(MessageIsGone):
                    await self._respond(message)
        return message

    async def _respond(self, message):
        person = self.person
        labels = message.buttons
        if "running count" in message.text:
            await tap_count(person, message, count_so_far(person, self.system))
        elif "10" in labels:
            await person.tap(message, "10")
        elif "Insure" in labels:
            await self._take(message, "No" if "Insure" in self.actions else "Insure")
        elif f"{person.name} to play" in message.text:
            wanted = ["Split", self.random.choice(["Double", "Surrender", "Hit", "Hit"]), "Stand"]
            wanted.append("Play on")
            await self._take(message, next(label for label in wanted if label in labels))

    async def _take(self, message, label):
        self.actions.append(label)
        await self.person.tap(message, label)
