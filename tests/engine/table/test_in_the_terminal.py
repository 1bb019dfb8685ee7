"""A table where nothing limits the writes, so that it can deal card by card."""

import asyncio
from contextlib import asynccontextmanager
from itertools import pairwise

import pytest

from adapters.terminal.chat import TerminalChat
from bot.router import Router
from engine.chat.felt import Felt
from engine.runtime.outcome import Outcome
from tests.support.virtual import in_memory_services
from tests.support.world import now


class Terminal:
    """A surface that notes when each version of the table appeared, and when it went."""

    keeps_old_versions = False

    def __init__(self, services):
        self.chat = TerminalChat(self)
        self.router = Router(services)
        self.versions = []
        self.cleared_at = []

    async def put(self, handle, message):
        await asyncio.sleep(0.03)  # drawing takes time
        if isinstance(message.picture, Felt):
            self.versions.append((now(), message))

    async def remove(self, handle):
        self.cleared_at.append(now())

    async def type(self, line):
        """Sends a line, waits until the table wants another, and gives the private reply."""
        event = self.chat.read(line)
        self.router.dispatch(event)
        await self.router.settled()
        return event.reply.toast


@asynccontextmanager
async def terminal():
    async with in_memory_services() as services:
        surface = Terminal(services)
        yield surface
        await surface.router.close(Outcome.STOPPED)


def cards_on(message):
    """How many cards lie on the table, face up or down."""
    felt = message.picture
    hands = [felt.dealer, *(hand for seat in felt.seats for hand in seat.hands)]
    return sum(len(hand.cards) for hand in hands)


@pytest.mark.parametrize(("speed", "seconds"), [("slow", 1.2), ("blitz", 0.15), ("0.5", 0.5)])
async def test_a_speed_deals_every_card_on_its_own_and_on_time(speed, seconds):
    async with terminal() as table:
        # The computer splits its eights, and stands on both.
        await table.type(f"/table speed={speed} bots=1 seat=2 checks=0 stack=8 T 6 8 9 5 T T 2 9")
        await table.type("10")
        assert "to play 19" in table.versions[-1][1].text
        dealt = [(at, cards_on(message)) for at, message in table.versions if cards_on(message)]
        assert [cards for _, cards in dealt] == [1, 2, 3, 4, 5, 6, 7, 8]
        gaps = [later - earlier for (earlier, _), (later, _) in pairwise(dealt[1:])]
        assert gaps == pytest.approx([seconds] * 6, abs=0.005)

        table.versions.clear()
        await table.type("stand")
        texts = [message.text.splitlines()[0] for _, message in table.versions]
        assert texts[:4] == [*["The dealer plays…"] * 3, "Round over. Dealer busts with 22."]
        assert "Deal again" in str(table.versions[-1][1].buttons)
        assert cards_on(table.versions[-1][1]) == 0


async def test_with_no_speed_a_turn_comes_at_once_and_the_dealer_draws_card_by_card():
    async with terminal() as table:
        await table.type("/table checks=0 stack=T 2 9 3 4 2 7")
        await table.type("10")
        await table.type("stand")
        assert [cards_on(message) for _, message in table.versions] == [0, 4, 4, 5, 6, 7]
        assert "Round over" in table.versions[-1][1].text
        assert table.cleared_at == []


async def test_a_shown_count_keeps_in_step_with_the_cards():
    async with terminal() as table:
        await table.type("/table speed=fast count=shown stack=5 K 6 9")
        await table.type("10")
        counts = [message.text.rpartition("count ")[2][:2] for _, message in table.versions]
        assert counts == ["0,", "+1", "0,", "+1", "+1"]


async def test_the_labels_behind_more_can_be_typed():
    async with terminal() as table:
        await table.type("/table checks=0 stack=T 2 9 3")
        await table.type("15")
        assert (await table.type("count")).text.startswith("Hi-Lo: running 0")
        assert "left the table" in (await table.type("leave")).text
