"""How long a table's round takes in this checkout and in the release, side by side.

Each version is a real process with its own stand-in Telegram and Discord, which delay every
request and reply. At all four tables at once, four people make the same plays on the same cards.
The one argument is the folder that holds the release's source.
"""

import asyncio
import re
import sys
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

from benchmarks.timing import say
from engine.blackjack.cards import DECK, codes
from tests.support.process import Platforms
from tests.support.tables import company
from tests.support.world import Person, Posted, World, now

_CHECKOUT = Path(__file__).parents[1]
_NAMES = ("Ann", "Bob", "Cat", "Dan")
_ROUNDS_TIMED = 12  # after one that warms up the workers
_SECONDS_TO_ANSWER = 2
_SECONDS_TO_SIT_DOWN = 4
_LOWEST_TOTAL_TO_STAND_ON = 13
_DECKS = 6
_CARDS_STACKED = 234  # as far as the cut card
_SEED = 2  # it deals no blackjack at first, so everyone who is seated has a turn in the first round
_PATIENCE = 600  # seconds; a version's first table waits for its calculator to compile

_TURN = re.compile(rf"(?P<name>{'|'.join(_NAMES)}) to play (?:soft )?(?P<total>\d+)")


# What a table's messages say. Both versions word these parts alike.


@dataclass(frozen=True, slots=True)
class Turn:
    """Whose turn it is, and what their hand adds up to."""

    name: str
    total: int


def prompt_of(message: Posted) -> str | None:
    """The first button's data, which is the same for as long as a message asks the same thing."""
    return next(iter(message.buttons.values()), None)


def calls_for_bets(message: Posted) -> bool:
    return "Place your bets" in message.text and "10" in message.buttons


def turn_in(message: Posted) -> Turn | None:
    words = _TURN.search(message.text)
    if words is None or "Stand" not in message.buttons:
        return None
    return Turn(name=words["name"], total=int(words["total"]))


# Playing.


def button_for(person: Person, message: Posted) -> str | None:
    """The label that a person presses in a message, if it asks them anything."""
    if calls_for_bets(message):
        return "10"
    if "Insure" in message.buttons:
        return "No"
    turn = turn_in(message)
    if turn is None or turn.name != person.name:
        return None
    return "Hit" if turn.total < _LOWEST_TOTAL_TO_STAND_ON else "Stand"


async def press(person: Person, prompt: str | None, label: str) -> None:
    """Presses a button on the newest message with this prompt, which may have been sent anew."""

    def messages_with_the_prompt() -> list[Posted]:
        return [message for message in person.visible if prompt_of(message) == prompt]

    on_screen = await person.world.until(messages_with_the_prompt)
    await person.tap(on_screen[-1], label)


async def answer_prompts(person: Person, *, seated_at: float) -> None:
    """Answers each prompt once, a fixed time after it appears, until cancelled."""
    answered = set()
    while True:
        message = await person.next()
        prompt = prompt_of(message)
        label = button_for(person, message)
        if label is not None and prompt not in answered:
            answered.add(prompt)
            await asyncio.sleep(max(message.at, seated_at) + _SECONDS_TO_ANSWER - now())
            await press(person, prompt, label)


async def sit_down(world: World) -> list[Person]:
    """Opens a table, and seats the others one by one, so that each has the same seat everywhere."""
    stack = codes(Random(_SEED).sample(DECK * _DECKS, _CARDS_STACKED))
    opener, *others = company(world, *_NAMES)
    await opener.say(f"/table checks=0 stack={stack}")
    await world.until(lambda: any(map(calls_for_bets, opener.visible)), seconds=_PATIENCE)
    for person in others:
        await person.say("/table")
        await asyncio.sleep(_SECONDS_TO_SIT_DOWN)
    return [opener, *others]


# Measuring.


@dataclass(slots=True)
class SeenRound:
    """One round, as the chat showed it."""

    turns: dict[str | None, Turn]  # by prompt
    result_came_at: float | None = None
    result_went_at: float | None = None


def rounds_in(history: Iterable[Posted]) -> list[SeenRound]:
    """Reads a chat's history as rounds, each of which begins with a new call for bets."""
    rounds: list[SeenRound] = []
    calls = set()
    results_on_screen: dict[int, SeenRound] = {}  # by message id
    for message in history:
        prompt = prompt_of(message)
        if ended := results_on_screen.pop(message.id, None):
            ended.result_went_at = message.at
        if message.deleted or message.audience is not None:
            continue

        if "Round over" in message.text:
            shown = results_on_screen[message.id] = ended or rounds[-1]
            shown.result_went_at = None
            if shown.result_came_at is None:
                shown.result_came_at = message.at
        if calls_for_bets(message) and prompt not in calls:
            calls.add(prompt)
            rounds.append(SeenRound(turns={}))
        if turn := turn_in(message):
            rounds[-1].turns[prompt] = turn
    return rounds


def most_private_messages(history: Iterable[Posted], *, since: float) -> int:
    """The most messages that were sent to any one person's eyes alone. An edit is no new one."""
    first_versions: dict[int, Posted] = {}
    for message in history:
        first_versions.setdefault(message.id, message)
    by_person = Counter(
        message.audience
        for message in first_versions.values()
        if message.audience is not None and message.at >= since
    )
    return max(by_person.values(), default=0)


@dataclass(frozen=True, slots=True, kw_only=True)
class Sitting:
    """What was seen at one table."""

    rounds: list[SeenRound]
    writes_refused: int
    most_private_messages: int

    @property
    def turns(self) -> list[list[Turn]]:
        return [list(each.turns.values()) for each in self.rounds]


async def play_table(world: World) -> Sitting:
    people = await sit_down(world)
    seated_at = now()
    rounds_needed = 1 + _ROUNDS_TIMED

    def last_result_has_gone() -> bool:
        rounds = rounds_in(world.history)
        return len(rounds) >= rounds_needed and rounds[rounds_needed - 1].result_went_at is not None

    async with asyncio.TaskGroup() as group:
        players = [group.create_task(answer_prompts(each, seated_at=seated_at)) for each in people]
        await world.until(last_result_has_gone, seconds=rounds_needed * _PATIENCE)
        for player in players:
            player.cancel()

    first_bet_at = seated_at + _SECONDS_TO_ANSWER
    return Sitting(
        rounds=rounds_in(world.history)[:rounds_needed],
        writes_refused=len(world.breaches),
        most_private_messages=most_private_messages(world.history, since=first_bet_at),
    )


def report(platform: str, version: str, sitting: Sitting) -> None:
    results_came_at = [each.result_came_at for each in sitting.rounds]
    a_round = mean(later - earlier for earlier, later in pairwise(results_came_at))
    on_screen = mean(each.result_went_at - each.result_came_at for each in sitting.rounds[1:])
    figures = [
        f"{a_round:.2f} s a round",
        f"result on screen for {on_screen:.2f} s",
        f"{sitting.writes_refused} writes refused",
    ]
    if platform == "discord":
        figures.append(f"at most {sitting.most_private_messages} private messages to one player")
    say(f"{platform}, {version}: {', '.join(figures)}")


def check_same_game(sittings: Iterable[Sitting]) -> None:
    """Exits with an error unless everyone was dealt in from the start, and to the same hands."""
    first, *others = sittings
    if {turn.name for turn in first.turns[0]} != set(_NAMES):
        sys.exit("Not everyone played the first round, so these times are not of a full table.")
    if any(other.turns != first.turns for other in others):
        sys.exit("The tables did not all play the same hands, so their times cannot be compared.")
    turns_timed = sum(map(len, first.turns[1:]))
    say(f"every table played the same {turns_timed} turns in {_ROUNDS_TIMED} rounds")


@asynccontextmanager
async def served_worlds(source: Path) -> AsyncIterator[dict[str, World]]:
    """Runs one version of the bot on a new database, and gives its stand-in platforms by name."""
    with tempfile.TemporaryDirectory() as folder:
        async with Platforms() as platforms, platforms.served(Path(folder), source=source):
            platforms.telegram.patience = platforms.discord.patience = _PATIENCE
            yield {"telegram": platforms.telegram, "discord": platforms.discord}


async def main(release: Path) -> None:
    async with AsyncExitStack() as stack:
        worlds = {}
        for version, source in ("release", release), ("this checkout", _CHECKOUT):
            served = await stack.enter_async_context(served_worlds(source))
            for platform, world in served.items():
                worlds[platform, version] = world
        tables = sorted(worlds)
        sittings = await asyncio.gather(*(play_table(worlds[table]) for table in tables))
        for (platform, version), sitting in zip(tables, sittings, strict=True):
            report(platform, version, sitting)
    check_same_game(sittings)


if __name__ == "__main__":
    folder = Path(sys.argv[1])
    # Python would fall back on the installed version, which would then be timed against itself.
    if not (folder / "bot" / "cli.py").exists():
        sys.exit(f"{folder} does not hold truecount's source. `make bench` unpacks the release.")
    asyncio.run(main(folder))
