"""How another feature follows a drill, to make a review, a test or a ranked run of it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from engine.chat.message import Button, Message, Text
from engine.chat.pictures import Picture
from engine.drills.results import DrillResult, Tally
from engine.drills.steps import Attempt
from engine.runtime.fair_play import Referee, Stakes


@dataclass(frozen=True, slots=True, kw_only=True)
class Afterword:
    """What a policy adds to a drill's summary."""

    headline: Text | None = None  # above the score, where the rest goes below it
    lines: tuple[Text, ...] = ()
    buttons: tuple[Button, ...] = ()
    replaces_buttons: bool = False  # the summary's usual ones are left out
    picture: Picture | None = None
    messages: tuple[Message, ...] = ()  # of their own, to follow the summary

    def followed_by(self, other: "Afterword") -> "Afterword":
        return Afterword(
            headline=self.headline or other.headline,
            lines=self.lines + other.lines,
            buttons=self.buttons + other.buttons,
            replaces_buttons=self.replaces_buttons or other.replaces_buttons,
            picture=self.picture or other.picture,
            messages=self.messages + other.messages,
        )


class DrillPolicy(ABC):
    """What follows from a drill's answers, beyond its score."""

    stakes = Stakes.PRACTICE
    ends_at_a_miss = False
    repeats_its_cards = False  # if the drill has to start over, it deals the same ones

    async def before_question(self, referee: Referee) -> None:
        """Is called once a question's cards have all been shown, before it is asked."""
        return

    @abstractmethod
    async def after_answer(self, attempt: Attempt[object], referee: Referee) -> None:
        """Is called once a scored answer is stored, before its verdict is sent."""

    def asks_again(self, miss: Attempt[object], tally: Tally) -> bool:
        """Whether a quiz's question comes back at its end. The miss is not yet in the tally."""
        return False

    def remark(self, tally: Tally, referee: Referee) -> str | None:
        """A line on how the run stands, for its questions and verdicts to end with."""
        return None

    @abstractmethod
    async def after_drill(self, result: DrillResult) -> Afterword:
        """Is called once the drill has ended, before its summary is sent."""
