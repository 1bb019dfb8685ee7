"""Someone who takes the course by buttons alone, knowing only what the bot sends them."""

import asyncio
import math
import re
from random import Random

from tests.support.counter import Counter, number_after

UPCARDS = [*map(str, range(2, 11)), "A"]
LETTERS = {"H": "Hit", "S": "Stand", "D": "Double", "P": "Split", "R": "Surrender"}
LETTER_OF = {play: letter for letter, play in LETTERS.items()}
# The end of a test, or of a table.
ENDING = "Drill (done|stopped|ended)|table is closed"
CARD = r"(10|[2-9AJQK])[♠♥♦♣]"


def worth(rank):
    return "10" if rank in "JQK" else rank


def total(ranks):
    hard = sum(1 if rank == "A" else int(worth(rank)) for rank in ranks)
    return (hard + 10, True) if "A" in ranks and hard <= 11 else (hard, False)


def rows_named(hands):
    """The rows of a chart that a lesson means by `13–16`, `Soft 19 or more` or `2,2 or 3,3`."""
    if "," in hands:
        return hands.split(" or ")
    first, *others = map(int, re.findall(r"\d+", hands))
    lowest = 4 if "less" in hands else first
    highest = 21 if "more" in hands else max([first, *others])
    soft = "soft " if "Soft" in hands else ""
    return [f"{soft}{value}" for value in range(lowest, highest + 1)]


def plays_by_upcard(plays):
    """Reads a lesson's `stand against 2–6, 8; otherwise hit`."""
    *exceptions, usual = plays.split("; ")
    by_upcard = dict.fromkeys(UPCARDS, usual.split()[-1])
    for clause in exceptions:
        play, upcards = clause.split(" against ")
        for ends in (each.split("–") for each in upcards.split(", ")):
            named = UPCARDS[UPCARDS.index(ends[0]) : UPCARDS.index(ends[-1]) + 1]
            by_upcard |= dict.fromkeys(named, play)
    return by_upcard


class Learner:
    def __init__(self, person, carelessness=0.0, seconds_a_deck=20, seconds_to_think=0):
        self.person, self.random = person, Random(1)
        self.carelessness, self.seconds_a_deck = carelessness, seconds_a_deck
        self.tags, self.chart, self.indices, self.marks, self.ramp = {}, {}, {}, {}, []
        self.start = self.count = self.seen = self.decks = 0
        self.seconds_to_think = seconds_to_think
        self._answered = set()

    async def go_on(self, message):
        """Taps a message's first button, plays whatever that starts, and gives the next menu."""
        if "To pass:" in message.text and not re.search(ENDING, message.text):
            return await self.take(message)
        first = message.rows[0][0]
        self.study(message.text)
        await self.person.tap(message, first)
        if "Continue" in first or "Next" in first or "lesson" in first:
            return await self.person.next()
        return await self.sit()

    async def take(self, lesson):
        """Reads a lesson, takes its test once, and gives the message with the result."""
        self.study(lesson.text)
        if "The chart" in lesson.buttons and "in a row" in lesson.text:
            await self.person.tap(lesson, "The chart")
            await self.person.tap(await self.person.expect("Find your hand"), "As text")
            self.study((await self.person.expect("Pair")).text)
        await self.person.tap(lesson, "▶️")
        return await self.sit()

    async def sit(self, until=ENDING):
        while not re.search(until, (message := await self.person.next()).text):
            text = message.text
            if "Start at" in text:
                self.count = number_after("Start at", text)
            if text.startswith("❌ The count"):
                self.count = number_after("count is", text)
            if text.startswith("Frame"):
                self.count += self.sum(" ".join(message.frames[0]))
            if "Next ›" in message.buttons:
                await self.person.tap(message, "Next ›")
                continue
            prompt = next(iter(message.buttons.values()), "").rpartition(":")[0]
            if prompt not in self._answered and message.id in self.person.world.messages:
                self._answered.add(prompt)
                await self._respond(message)
        return message

    def study(self, text):
        for tag, ranks in re.findall(r"(?m)^ *([+-]?[\d.]+) for (.*)", text):
            self.tags |= dict.fromkeys(ranks.split(", "), float(tag))
        if "Start at" in text:
            self.start = number_after("Start at", text)
        if decks := re.search(r"(\d) decks?, (?:and )?the dealer", text):
            self.decks = int(decks[1])
        self.marks |= {
            k.lower(): float(v) for k, v in re.findall(r"(?m)^([A-Z][a-z ]+): ([+-]?\d+)\.", text)
        }
        if steps := re.findall(r"(?m)^(below|from) (\S+) +(\d+) unit", text):
            self.ramp = [(float(at) if side == "from" else -math.inf, n) for side, at, n in steps]
        for hand, at, *plays in re.findall(r"(?m)^(.+ v \S+|Insurance) +(\S+) (\w+)/?(\w*)$", text):
            self.indices.setdefault(hand, []).append((float(at), *map(str.title, plays)))
        for hands, plays in re.findall(
            r"(?m)^((?:Soft )?[\dA][^:\n]*): (.*(?:always|otherwise) \w+)\.$", text
        ):
            self._study_sentence(hands, plays)
        for section, rows in re.findall(r"(?ms)^(Hard|Soft|Pair) +2 .*?\n(.*?)\n\n", text):
            for label, *cells in map(str.split, rows.splitlines()):
                ends = label.split("-")
                for row in [label] if "," in label else range(int(ends[0]), int(ends[-1]) + 1):
                    name = f"soft {row}" if section == "Soft" else str(row)
                    self.chart |= {
                        f"{name} v {up}": it for up, it in zip(UPCARDS, cells, strict=True)
                    }

    def _study_sentence(self, hands, plays):
        self.chart |= {
            f"{row} v {up}": LETTER_OF[play.title()]
            for row in rows_named(hands)
            for up, play in plays_by_upcard(plays).items()
        }

    def sum(self, text):
        return sum(self.tags[rank] for rank in re.findall(CARD, text))

    def bet(self, count):
        return [units for at, units in self.ramp if count >= at][-1]

    def play(self, ranks, up, legal, count=None):
        value, soft = total(ranks)
        by_total = f"{'soft ' * soft}{value} v {worth(up)}"
        pair = len(ranks) == 2 and worth(ranks[0]) == worth(ranks[1])
        row = f"{worth(ranks[0])},{worth(ranks[0])} v {worth(up)}" if pair else by_total
        cell = (
            self.chart[row]
            if self.chart[row] != "P" or "Split" in legal
            else self.chart.get(by_total, "H")
        )
        by_chart = next((LETTERS[it] for it in cell.upper() if LETTERS[it] in legal), "Stand")
        known = (
            []
            if count is None
            else self.indices.get(row, []) + self.indices.get(by_total, []) * (by_chart != "Split")
        )
        for play in ("Surrender", "Split", "Double", "Stand"):
            if play not in legal:
                continue
            later = ["Surrender", "Split", "Double", "Stand", "Hit"].index
            if own := [it for it in known if min(it[1:], key=later) == play]:
                at, above, below = own[0]
                if (above if count >= at else below) == play:
                    return play
                by_chart = by_chart if by_chart != play else max(above, below, key=later)
            elif by_chart == play:
                return play
        return "Hit"

    def insures(self, count):
        return count is not None and count >= self.indices["Insurance"][0][0]

    async def _respond(self, message):
        is_at_a_table = "More…" in message.buttons
        answer = self._at_table(message) if is_at_a_table else await self._answer(message)
        if answer is None:
            return
        await asyncio.sleep(self.seconds_to_think)
        careless = self.random.random() < self.carelessness
        if isinstance(answer, str):
            others = [it for it in message.buttons if it not in (answer, "Type", "⏹ Stop")]
            await self.person.tap(message, others[0] if careless else answer)
        else:
            await self._tap_number(message, answer, careless)

    async def _tap_number(self, question, number, careless):
        if "Other…" in question.buttons or "OK" in question.buttons:
            await Counter(self.person).key_in(question, number + 2 * careless)
            return
        choices = {float(label): label for label in question.buttons if label[-1].isdigit()}
        wrong = next(label for choice, label in choices.items() if choice != number)
        await self.person.tap(question, wrong if careless else choices[number])

    async def _answer(self, message):
        text = message.text.split("\n\n")[-1]  # without a quiz's title, or its last verdict
        said = re.search(r"(?:True|Running) count ([+-]?\d+)", text)
        count = float(said[1]) if said else None
        left = text.count("▱") / 4
        if "clock is running" in text:
            await asyncio.sleep(self.seconds_a_deck * len(re.findall(CARD, text)) / 52)
            return number_after("From", text) + self.sum(text)
        if re.search("Tap it.* within", text):
            running, working = self._shoe()
            return working if "true count" in text else running
        if "What's the running count" in text:
            return self.count
        if "tag?" in text or "come to?" in text:
            return self.sum(text)
        if "left to deal" in text:
            return left
        if "the true count" in text:
            return math.floor(count / left)
        if found := re.search(r"what's your (.*)\?", text):
            return self.marks[found[1]]
        if found := re.search(r"At (\S+), have you reached your (.*)\?", text):
            return "Yes" if float(found[1]) >= self.marks[found[2]] else "No"
        if "How many units" in text:
            return self.bet(count)
        if "Insurance?" in text:
            return "Insure" if self.insures(count) else "Decline"
        if "Your play?" in text:
            up, *mine = re.findall(CARD, text)
            return self.play(mine, up, message.buttons, count)
        if found := re.search(r"What's (\d+) \+ (\d+)", text):
            return int(found[1]) + int(found[2])
        return self._theory(text)

    def _theory(self, text):
        totals = [total(hand.split(","))[0] for hand in re.findall(r"(?:\w+,)+\w+", text)]
        if "best total" in text:
            return totals[0]
        if "must they do" in text:
            return "Hit" if totals[0] <= 16 else "Stand"
        if "Who wins" in text:
            return (
                "Nobody"
                if totals[0] == totals[1]
                else "You"
                if totals[0] > totals[1]
                else "The dealer"
            )
        return "Tens and aces" if "want left" in text else "Bet more" if "is high" in text else None

    def _shoe(self, in_view=""):
        """The running count and the working count, from each round's result since the shuffle."""
        results = {}
        for message in self.person.transcript:
            if "New shoe" in message.text or "That was the last round" in message.text:
                results.clear()
            elif "Round over" in message.text:
                results[message.id] = " ".join(card for frame in message.frames for card in frame)
        text = " ".join([*results.values(), in_view])
        running, left = self.start + self.sum(text), 52 * self.decks - len(re.findall(CARD, text))
        decks = max(math.floor(left / 26 + 0.5), 1) / 2
        return running, running if "pivot" in self.marks else math.floor(running / decks)

    def _at_table(self, message):
        text = message.text
        if "10" in message.buttons:
            bet = f"{self.bet(self._shoe()[1])}0" if self.ramp else "10"
            return bet if bet in message.buttons else "10"
        if "Insure" in message.buttons:
            return "Insure" if self.indices and self.insures(self._shoe(text)[1]) else "No"
        turn = re.search(r"to play (?:soft )?(\d+)", text)
        if turn is None:
            return None
        has_learned_the_chart = "8,8 v 2" in self.chart
        if not has_learned_the_chart or "👉" not in text:
            return "Hit" if int(turn[1]) < 17 else "Stand"
        mine = re.findall(CARD, re.search("👉.*", text)[0])
        count = self._shoe(text)[1] if self.indices else None
        return self.play(mine, re.search(CARD, text)[1], message.buttons, count)
