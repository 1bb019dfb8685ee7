"""The two kinds of failure that a person can mend, and so is told about in a sentence."""


class BadInput(Exception):
    """What someone typed cannot be used.

    Their own words stay apart from ours, as `culprit`, so that a chat can show them inertly.
    They belong where `sentence` has `{}`.
    """

    def __init__(self, sentence: str, culprit: str = "", *, example: str = "") -> None:
        super().__init__(sentence, culprit)
        self.sentence = sentence
        self.culprit = culprit
        self.example = example

    def __str__(self) -> str:
        return self.sentence.replace("{}", f'"{self.culprit}"', 1)


class BadConfiguration(Exception):
    """The operator must change something before the program can run."""
