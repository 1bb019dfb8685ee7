"""Counts cards as a person would, with the published tags."""

import re

from tests.support.blackjack import reference

SYSTEMS = reference("systems")["systems"]


def tag(system, card):
    rank, suit = card[:-1], card[-1]
    if system == "red-seven" and rank == "7":
        return 1 if suit in "♥♦" else 0
    return SYSTEMS[system]["tags"]["T" if rank in ("10", "J", "Q", "K") else rank]


def number_after(words, text):
    return float(re.search(rf"{words} ([+-]?[\d.]*\d)", text)[1])


class Counter:
    def __init__(self, person, system="hi-lo"):
        self.person, self.system = person, system
        self.count = None
        self.frames = []
        self.verdicts = []
        self.taps = 0

    async def watch(self, until="running count"):
        """Counts until a message has these words, or the drill ends, and returns that message.

        Given several phrases, any of them will do.
        """
        phrases = [until] if isinstance(until, str) else until
        while True:
            message = await self.person.next()
            if "Start at" in message.text:
                self.count = number_after("Start at", message.text)
            if message.text.startswith(("✅", "❌")):
                assert number_after("count is", message.text) == self.count
                self.verdicts.append(message.text[0])
            for frame in message.frames:
                self.frames.append(frame)
                self.count += sum(tag(self.system, card) for card in frame)
            fresh = "tap OK to send" not in message.text  # not a keypad's display changing
            if fresh and (any(each in message.text for each in phrases) or is_summary(message)):
                return message

    async def play(self, slips=(), keypad=False):
        """Answers to the end, one too high at the questions in `slips`; gives the summary."""
        while not is_summary(question := await self.watch()):
            assert not self.person.cards_in_view
            answer = self.count + (len(self.verdicts) in slips)
            if keypad:
                await self.key_in(question, answer)
            else:
                await self.person.say(f"{answer:+g}")
        assert not self.person.cards_in_view
        return question

    async def key_in(self, question, count):
        """Answers by button: in one tap if the grid has the count, and otherwise on the keypad."""
        if "Other…" in question.buttons:
            for label in question.buttons:
                if re.fullmatch(r"[+-]?[\d.]+", label) and float(label) == count:
                    await self.person.tap(question, label)
                    self.taps += 1
                    return
            await self.person.tap(question, "Other…")
            self.taps += 1
            question = await self.person.expect("Tap it and then OK")
        whole, half = divmod(abs(count), 1)
        keys = [*str(int(whole))] * bool(whole or not half) + ["½"] * bool(half)
        keys[0] = "-" * (count < 0) + keys[0]
        for key in [*keys, "OK"]:
            await self.person.tap(question, key)
            self.taps += 1


def is_summary(message):
    return any("Again" in label for label in message.buttons)
