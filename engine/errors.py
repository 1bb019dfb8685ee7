"""The kinds of failure that a person can mend, and so is told about in a sentence."""

from collections.abc import Sequence
from dataclasses import dataclass


class BadInput(Exception):
    """What someone typed cannot be used.

    `culprit` holds their own words, which belong where `sentence` has `{}`. The two are kept
    apart so that a chat can show their words as plain text, never as markup or a mention.
    `example` is a command that would have worked. `choices` is a sentence that lists all that is
    accepted, which a chat leaves out when it can offer what was meant.
    """

    def __init__(
        self, sentence: str, culprit: str = "", *, example: str = "", choices: str = ""
    ) -> None:
        super().__init__(sentence, culprit)
        self.sentence = sentence
        self.culprit = culprit
        self.example = example
        self.choices = choices

    def __str__(self) -> str:
        sentence = self.sentence.replace("{}", f'"{self.culprit}"', 1)
        return f"{sentence} {self.choices}".rstrip()


@dataclass(frozen=True, slots=True, kw_only=True)
class Reading:
    """One thing that some typed text may mean."""

    label: str  # short enough for a button
    meaning: str  # in our own words
    text: str  # all that was typed, respelled so that it can mean nothing else
    # Whether scripts have always had this reading. The shell keeps it, and only names the others.
    is_usual: bool = False


class InDoubt(BadInput):
    """What someone typed can be read in more ways than one, so they are to be asked which.

    `typed` is the whole text that was being read, of which `culprit` is the part in doubt.
    """

    def __init__(
        self, sentence: str, culprit: str, *, typed: str, readings: Sequence[Reading]
    ) -> None:
        ways = [f'Write "{reading.text}" for {reading.meaning}.' for reading in readings]
        super().__init__(sentence, culprit, choices=" ".join(ways))
        self.typed = typed
        self.readings = readings

    @property
    def usual(self) -> Reading | None:
        return next((reading for reading in self.readings if reading.is_usual), None)


class BadConfiguration(Exception):
    """The operator must change something before the program can run."""
