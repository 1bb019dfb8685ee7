"""What a query is given, and what it gives back."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass

from engine.analysis.index_sets import IndexChoice, check_choice
from engine.analysis.jobs import Compute
from engine.blackjack.rules import Rules
from engine.blackjack.shorthand import with_changes
from engine.chat.commands import Command, Values
from engine.chat.message import Message
from engine.chat.pictures import Picture
from engine.counting.system import System
from engine.strategy.indices import Indices, Source
from engine.training.profile import Profile


@dataclass(frozen=True, slots=True)
class Request:
    """Whatever the options leave out comes from the asker's profile."""

    values: Values
    profile: Profile
    compute: Compute

    @property
    def rules(self) -> Rules:
        return with_changes(self.profile.rules, self.values.get("rules", {}))

    @property
    def system(self) -> System:
        system: System = self.values.get("system", self.profile.system)
        return system

    @property
    def indices(self) -> IndexChoice:
        """Someone who asks about counts wants indices, even if they are graded without."""
        saved = self.profile.indices_for(self.system)
        asked: IndexChoice | None = self.values.get("indices")
        if asked is None or (asked is Source.OWN and isinstance(saved, Indices)):
            return Source.PUBLISHED if saved is Source.NONE else saved
        check_choice(asked, self.system, self.rules)
        return asked


@dataclass(frozen=True, slots=True)
class Answer:
    message: Message
    json: Mapping[str, object]
    picture: Picture | None = None  # what `--output` saves


@dataclass(frozen=True, slots=True)
class Query:
    command: Command
    answer: Callable[[Request], Awaitable[Answer]]
    draws: bool = False
