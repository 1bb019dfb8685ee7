"""The two kinds of failure that a person can mend, and so is told about in a sentence."""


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


class BadConfiguration(Exception):
    """The operator must change something before the program can run."""
