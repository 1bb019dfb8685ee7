"""The course teaches a whole card from settings alone: two hands, leaving, and the aces."""

import math
import re

import pytest

from tests.support.learner import CARD, Learner

SETTINGS = (
    "/settings rules=2D H17 62% system=hi-opt-ii aces=bets indices=top 20 show=emoji "
    "ramp=-2:leave 0:1 1:1.5 2:2x3 4:2x8 6:2x24"
)
STAKES = [(6, 2, 24), (4, 2, 8), (2, 2, 3), (1, 1, 1.5), (-1, 1, 1)]  # from a count: hands, units


def label_at(count, *, unit, leave):
    for lowest, hands, units in STAKES:
        if count >= lowest:
            return f"{units * unit:g}" if hands == 1 else f"2×{units * unit:g}"
    return leave


class CardHolder(Learner):
    """A learner who bets by the card of SETTINGS, and keeps a side count of aces."""

    def _cards_seen(self):
        results = {}
        for message in self.person.transcript:
            if "New shoe" in message.text or "That was the last round" in message.text:
                results.clear()
            elif "Round over" in message.text:
                results[message.id] = re.findall(CARD, message.text)
        return [rank for ranks in results.values() for rank in ranks]

    def _at_table(self, message):
        if "10" not in message.buttons:
            return super()._at_table(message)
        seen = self._cards_seen()
        left = 104 - len(seen)
        extra_aces = 8 - seen.count("A") - round(left / 13)
        running = sum(self.tags[rank] for rank in seen) + 2 * extra_aces
        decks = math.floor(left / 26 + 0.5) / 2
        return label_at(math.floor(running / decks), unit=10, leave="New shoe")

    async def _answer(self, message):
        text = message.text.split("\n\n")[-1]
        if given := re.search(r"count (\S+), (\S+) decks? left, (\d) of 8 aces", text):
            running, decks, seen = map(float, given.groups())
            count = math.floor((running + 2 * (8 - seen - 4 * decks)) / decks)
            return label_at(count, unit=1, leave="Leave")
        if re.search("(?s)aces.*Tap it.* within", text):
            return self._cards_seen().count("A")
        return await super()._answer(message)


@pytest.fixture
async def holder(telegram):
    learner = CardHolder(telegram.person())
    learner.person.world.patience = 600
    await learner.person.ask(SETTINGS)
    for typed, words in [
        ("/chart show=text", "Pair"),
        ("/course tags", "To pass"),
        ("/course indices", "To pass"),
    ]:
        await learner.person.say(typed)
        learner.study((await learner.person.expect(words)).text)
    return learner


async def test_the_bets_stage_teaches_and_tests_the_whole_ramp_and_its_table_takes_it(holder):
    ann = holder.person
    lesson = await ann.ask("/course bets")
    assert re.search(r"(?s)-2 or less +leave.*from \+6 +2 × 24 units.*Add 2 to", lesson.text)
    result = await holder.take(lesson)
    assert "Passed" in result.text
    await ann.tap(result, "Play real hands")
    assert "2×240" in (await ann.expect("Place your bets (10-240)")).buttons


async def test_the_test_out_is_passed_by_playing_two_hands_and_leaving(holder):
    ann = holder.person
    result = await holder.take(await ann.ask("/course testout"))
    assert "You have passed" in result.text
    bets = await ann.world.services.database.run("SELECT chosen FROM decisions WHERE topic = 'bet'")
    assert ("leave",) in bets
    assert any(chosen.startswith("2x") for (chosen,) in bets)


async def test_the_test_out_is_failed_by_staying(holder, monkeypatch):
    bet_by_the_card = holder._at_table

    def never_leaving(message):
        label = bet_by_the_card(message)
        return "10" if label == "New shoe" else label

    monkeypatch.setattr(holder, "_at_table", never_leaving)
    result = await holder.take(await holder.person.ask("/course testout"))
    assert "it was time for a new shoe, and you bet 10" in result.text


async def test_a_card_with_no_indices_skips_their_stage_and_tests_out_by_the_chart(telegram):
    learner = Learner(telegram.person())
    ann = learner.person
    telegram.patience = 600
    await ann.ask("/settings indices=chart show=emoji")
    assert "⏭ 10. Indices" in (await ann.ask("/course")).text
    assert "chart alone" in (await ann.ask("/course indices")).text
    for typed, words in [("/chart show=text", "Pair"), ("/course tags", "To pass")]:
        await ann.say(typed)
        learner.study((await ann.expect(words)).text)
    bets_lesson = await ann.ask("/course bets")
    learner.study(bets_lesson.text)
    await learner.take(bets_lesson)
    lesson = await ann.ask("/course next")
    assert "play by the chart, with no insurance" in lesson.text
    assert "You have passed" in (await learner.take(lesson)).text
