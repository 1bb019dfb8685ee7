"""The two kinds of failure that a person can mend, and so is told about in a sentence."""


class BadInput(Exception):
    """What someone typed cannot be used.

    `culprit` holds their own words, which belong where `sentence` has `{}`. The two are kept
    apart so that a chat can show their words as plain text, never as markup or a mention.
    `example` is a command that would have worked.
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
