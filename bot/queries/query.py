"""What a query is given, and what it gives back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from random import Random

from bot.finding import Finder
from bot.options import MOST_ROUNDS
from engine.analysis.index_sets import IndexChoice, check_choice
from engine.analysis.jobs import Compute, Progress
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import with_changes
from engine.chat.commands import Command, Values
from engine.chat.message import Message, Text
from engine.chat.pictures import Picture
from engine.counting.system import System
from engine.errors import BadInput
from engine.players.profile import Profile
from engine.simulation.store import Archive
from engine.strategy.indices import Indices, Source
from engine.text import large


@dataclass(frozen=True, slots=True)
class Request:
    """Whatever the options leave out comes from the asker's profile."""

    values: Values
    profile: Profile
    compute: Compute
    random: Random
    finder: Finder
    name: Text = ()  # the asker's, to end a first line with
    most_rounds: int = MOST_ROUNDS
    in_shell: bool = False

    @property
    def rules(self) -> Rules:
        return with_changes(self.profile.rules, self.values.get("rules", {}))

    @property
    def system(self) -> System:
        system: System = self.values.get("system", self.profile.system)
        return system

    @property
    def indices(self) -> IndexChoice:
        return self.indices_in(self.system, self.rules)

    def indices_in(self, system: System, rules: Rules) -> IndexChoice:
        """Someone who asks about counts wants indices, even if they are graded without."""
        saved = self.profile.indices_for(system)
        asked: IndexChoice | None = self.values.get("indices")
        if asked is None or (
            asked is Source.OWN and isinstance(saved, Indices) and not system.own_indices
        ):
            return Source.PUBLISHED if saved is Source.NONE else saved
        check_choice(asked, system, rules)
        return asked

    async def archive(self) -> Archive:
        return Archive(await self.finder.store())

    def new_seed(self) -> int:
        return self.random.randrange(1_000_000)

    def check_size(self, size: int, noun: str) -> None:
        if size > self.most_rounds:
            raise BadInput(
                f"That is {large(size)} {noun}, and the most I play here is "
                f"{large(self.most_rounds)}. Ask for fewer."
            )


@dataclass(frozen=True, slots=True)
class Answer:
    message: Message
    json: Mapping[str, object]
    picture: Picture | None = None  # what `--output` saves
    before: tuple[Message, ...] = ()

    @property
    def messages(self) -> tuple[Message, ...]:
        return (*self.before, self.message)


@dataclass(frozen=True, slots=True)
class Labour:
    """An answer that takes a while. Its input has been checked by now."""

    title: str
    work: Callable[[Progress], Awaitable[Answer]]


@dataclass(frozen=True, slots=True)
class Query:
    command: Command
    answer: Callable[[Request], Awaitable[Answer | Labour]]
    draws: bool = False
    long: bool = False
