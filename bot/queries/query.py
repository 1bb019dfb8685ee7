"""How a query is declared, what it is given, and what it gives back."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Generic, TypeVar

from bot.finding import Finder
from bot.options import MOST_ROUNDS
from engine.analysis.jobs import Compute, Progress
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import RuleChanges
from engine.chat.commands import Command
from engine.chat.message import Message, Text, with_more_lines
from engine.chat.options import Options
from engine.chat.pictures import Picture
from engine.errors import BadInput
from engine.planning.store import Plans
from engine.players.profile import Profile
from engine.simulation.store import Archive
from engine.text import large
from engine.wording import understood

OptionsT = TypeVar("OptionsT", bound=Options)

# A JSON object. Scripts rely on its fields, which the manual lists.
Json = dict[str, object]

_NUMBER_OF_SEEDS = 1_000_000  # few enough that a seed is easy to type again


@dataclass(frozen=True, slots=True, kw_only=True)
class Request:
    """Who is asking, and what a query may use to answer them."""

    profile: Profile  # supplies whatever the options leave out
    compute: Compute
    random: Random
    finder: Finder
    name_tag: Text = ()
    most_rounds: int = MOST_ROUNDS
    in_shell: bool = False
    saves_a_picture: bool = False  # whether the shell was given --output

    async def archive(self) -> Archive:
        """Opens the asker's stored simulations."""
        return Archive(await self.finder.store())

    async def plans(self) -> Plans:
        """Opens the asker's stored plans."""
        return Plans(await self.finder.store())

    def new_seed(self) -> int:
        return self.random.randrange(_NUMBER_OF_SEEDS)

    def check_size(self, size: int, noun: str) -> None:
        """Refuses a job that is larger than the operator allows."""
        if size > self.most_rounds:
            raise BadInput(
                f"That is {large(size)} {noun}, and the most I play here is "
                f"{large(self.most_rounds)}. Ask for fewer."
            )


@dataclass(frozen=True, slots=True, kw_only=True)
class Answer:
    """A query's result, as messages for a person and as JSON for a script."""

    message: Message
    json: Mapping[str, object]
    picture: Picture | None = None  # what `--output` saves
    sent_first: tuple[Message, ...] = ()  # details that go before `message`

    @property
    def messages(self) -> tuple[Message, ...]:
        return (*self.sent_first, self.message)

    def adding(self, lines: Sequence[Text]) -> "Answer":
        """The same answer, with more lines at the end of its message."""
        return replace(self, message=with_more_lines(self.message, lines))

    def saying_what_was_assumed(self, typed: RuleChanges, rules: Rules) -> "Answer":
        """The same answer about a game, which also says what of that game was not typed."""
        assumed = understood.assumed_rules(typed, rules)
        fields = {**self.json, "assumed": assumed} if assumed else self.json
        return replace(self.adding(understood.of_rules(typed, rules)), json=fields)


@dataclass(frozen=True, slots=True, kw_only=True)
class LongQuery:
    """The slow part of a query, which is left to do once its input has been checked."""

    title: str  # shown with its progress
    work: Callable[[Progress], Awaitable[Answer]]


@dataclass(frozen=True, kw_only=True)
class Query(Generic[OptionsT]):
    """A command that both a chat and the shell have. In a chat, every query spoils a test."""

    name: str
    summary: str
    options: type[OptionsT]
    answer: Callable[[Request, OptionsT], Awaitable[Answer | LongQuery]]

    # Whether its answer can have a picture. The shell then offers `--output`.
    draws_a_picture: bool = False
    # Whether it can give a `LongQuery`. The shell then offers `--workers`.
    is_long: bool = False

    @cached_property
    def command(self) -> Command:
        """Its name and options, which parse what is typed."""
        return Command(self.name, self.summary, self.options.declared())
