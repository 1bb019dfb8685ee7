"""What every kind of drill declares."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

from engine.blackjack.rules import Rules
from engine.chat.message import Text
from engine.chat.options import Option, WholeNumber, options_by_field
from engine.chat.pictures import Picture
from engine.drills.context import DrillContext
from engine.drills.steps import Ask, Attempt, Show, Skill
from engine.players.drill_settings import DrillSettings

Subject = TypeVar("Subject")

USUAL_QUESTIONS = 20
QUESTIONS = Option("questions", "How many, in a quiz", WholeNumber(1, 200), example="40")


@dataclass(frozen=True, slots=True)
class Question:
    """A question in words.

    Only a question for the count may say "running count", since programs look for those words.
    """

    text: str
    details: Sequence[Text] = ()  # lines under it
    picture: Picture | None = None  # given as text to a player who has chosen emoji


@dataclass(frozen=True, slots=True)
class Verdict:
    """The right answer in words. It names no suits, since only cards to be counted show those."""

    # A lower-case phrase with no full stop. It follows "✅ Right, " or opens the line of a miss.
    answer: Text
    why: str = ""  # a sentence to follow it
    after_a_miss: str = ""  # a sentence on how to go on


@dataclass(frozen=True)
class DrillKind(ABC, Generic[Subject]):
    """One kind of drill: its name, title, options, steps, question and verdict.

    A subclass is a frozen dataclass, and its own options of `/drill` are its fields, declared with
    `option` or `shared_option`. `Subject` is whatever its questions need to remember.
    """

    # Every kind declares these.

    @property
    @abstractmethod
    def name(self) -> str:
        """Its word after `/drill`, in lower-case letters. It is stored, so it never changes."""

    @property
    @abstractmethod
    def skills(self) -> Sequence[Skill]:
        """The skills that it trains."""

    @abstractmethod
    def title(self, settings: DrillSettings) -> str:
        """What its opening message calls it."""

    @abstractmethod
    def steps(
        self, settings: DrillSettings, context: DrillContext
    ) -> Iterable[Show | Ask[Subject]]:
        """What one run shows and asks. A quiz passes its questions through `quiz`."""

    @abstractmethod
    def question(self, ask: Ask[Subject], settings: DrillSettings) -> Question: ...

    @abstractmethod
    def verdict(self, attempt: Attempt[Subject], settings: DrillSettings) -> Verdict: ...

    # These suit a quiz on the player's own game. Override those that do not fit.

    @property
    def needs_chart(self) -> bool:
        """Whether its context must hold the game's chart and EVs."""
        return False

    @property
    def needs_indices(self) -> bool:
        """Whether its context must hold the indices that the player is to learn."""
        return False

    @property
    def is_quiz(self) -> bool:
        """Whether it is only questions, with no cards on a timer."""
        return True

    @property
    def takes_aces(self) -> bool:
        """Whether the `aces` option has a say in what it asks."""
        return not self.is_quiz

    @property
    def shows_whole_rounds(self) -> bool:
        """Whether each frame is a round at a table."""
        return False

    @property
    def is_weighted(self) -> bool:
        """Whether its cards come from no real shoe, which makes it practice."""
        return False

    @property
    def has_known_cards(self) -> bool:
        """Whether someone has seen its cards before, which makes it practice."""
        return False

    @property
    def is_lesson(self) -> bool:
        """Whether it is a beginner's first drill, with the tags kept in view."""
        return False

    def usual_settings(self, saved: DrillSettings, rules: Rules) -> DrillSettings:
        """Its settings before any typed option, given the player's saved ones and their game."""
        return replace(saved, decks=rules.decks)

    def check_context(self, context: DrillContext) -> None:
        """Raises BadInput if this player's game leaves nothing to ask."""
        return

    # These follow from its fields.

    @property
    def options(self) -> tuple[Option[object], ...]:
        return tuple(options_by_field(self).values())

    def typed_options(self) -> dict[str, str]:
        """Its own options as they would be typed. Any that is unset, or still off, is left out."""
        typed = {}
        for field_name, option in options_by_field(self).items():
            value = getattr(self, field_name)
            is_off_by_default = getattr(type(self), field_name) is False
            if value is None or (value is False and is_off_by_default):
                continue
            if isinstance(value, bool):
                typed[option.name] = "on" if value else "off"
            else:
                typed[option.name] = str(value)
        return typed


AnyKind = DrillKind[Any]
