"""Commands as data, and the one parser of what is typed after their names."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from engine.chat.options import Choice, Keyword, Notation, Option, Pending, Verbatim
from engine.errors import BadInput, InDoubt, Reading
from engine.text import LONGEST_LINE, tidy_lines

# A command's options as one typed line, or by name where the platform has split them already.
Arguments = str | Mapping[str, str]
# An option's name, and the text that was given for it.
_Pair = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Command:
    """What a platform needs to know of a command, to list it and to offer its options."""

    name: str
    summary: str
    options: tuple[Option[object], ...] = ()

    def parse(self, arguments: Arguments) -> dict[str, object]:
        """Reads the options that were given, by name. Raises BadInput, with an example."""
        _check_length(arguments)
        values = {}
        for name, text in self._texts(arguments).items():
            option = self._option(name)
            try:
                value = option.parse(text)
            except BadInput as error:
                if not error.example:
                    error.example = self.example(option)
                raise
            if isinstance(value, Pending):
                value.otherwise.example = self.example(option)
            values[name] = value
        return values

    def respelled(self, arguments: Arguments, doubt: InDoubt, reading: Reading) -> dict[str, str]:
        """The text of each option that was given, with one reading in place of what is in doubt."""
        texts = {}
        for name, text in self._texts(arguments).items():
            prepared = self._option(name).prepared(text)
            texts[name] = reading.text if prepared == doubt.typed else prepared
        return texts

    def example(self, *options: Option[object]) -> str:
        """This command as it would be typed, with an example of each of these options."""
        pairs = (f"{option.name}={option.example}" for option in options)
        return " ".join([f"/{self.name}", *pairs])

    def _texts(self, arguments: Arguments) -> Mapping[str, str]:
        return self._split(arguments) if isinstance(arguments, str) else arguments

    def _option(self, name: str) -> Option[object]:
        for option in self.options:
            if option.name == name:
                return option
        if not self.options:
            raise BadInput(f"/{self.name} takes no options.")
        names = ", ".join(option.name for option in self.options)
        raise BadInput(
            f"/{self.name} has no option {{}}. It takes {names}.",
            name,
            example=self.example(self.options[-1]),
        )

    def _split(self, line: str) -> dict[str, str]:
        """Splits a typed line by option. A value runs to the next name, so it needs no quotes."""
        line, given = self._cut_off_verbatim(line)
        unnamed, named = self._cut_at_names(tidy_lines(line))
        unnamed, keywords = self._take_out_keywords(unnamed)
        for typed_name, text in [*self._name_the_unnamed(unnamed), *keywords, *named]:
            name = typed_name.replace("-", "_")
            if name in given:
                raise BadInput("{} is given twice. Give it once.", name)
            given[name] = text.rstrip(", \n")
        return given

    def _cut_at_names(self, line: str) -> tuple[str, list[_Pair]]:
        """Gives what comes before any option's name, and then each name with its text."""
        options = {option.name: option for option in self.options}
        current = self.options[0] if self.options else None
        found: list[re.Match[str]] = []
        for match in re.finditer(self._name_pattern(), line):
            name = match[1].casefold()
            if name in options or not _belongs_to_the_value(name, current):
                found.append(match)
                current = options.get(name)
        starts = [*(match.start() for match in found), len(line)]
        named = [
            (match[1].casefold(), line[match.end() : next_start])
            for match, next_start in zip(found, starts[1:], strict=True)
        ]
        return line[: starts[0]], named

    def _name_pattern(self) -> str:
        """A regular expression for `name=`, `--name=` or `name:`, which captures the name."""
        # An unknown name has two letters or more: one alone is a rank, as in `T=-1`.
        any_name = r"[a-z][a-z_-]+(?= ?=)"
        # A colon works as on Discord, but only after a known name, since values hold colons too.
        matches_nothing = "(?!)"
        names = "|".join(option.name for option in self.options) or matches_nothing
        known_name = rf"(?:{names})(?=:| ?=)"
        return rf"(?i)(?:^| )(?:--?)?({any_name}|{known_name}) ?[=:]"

    def _take_out_keywords(self, text: str) -> tuple[str, list[_Pair]]:
        """Gives the text without its keywords, such as `night` in `/table 2D night`, and those."""
        option_names = {
            word: option.name
            for option in self.options
            if isinstance(option.accepts, Keyword)
            for word in option.accepts.words
        }
        others = []
        keywords = []
        for word in text.split(" "):
            if name := option_names.get(word.casefold()):
                keywords.append((name, word))
            else:
                others.append(word)
        return " ".join(others), keywords

    def _name_the_unnamed(self, text: str) -> list[_Pair]:
        """Finds the options for what was typed before any name. By default, that is the first."""
        if not text.strip():
            return []
        if not self.options:
            return [("", text)]
        first = self.options[0]
        if isinstance(first.accepts, Choice):
            # In `/drill strategy soft` or `/drill distract`, each word can mean only one thing.
            meanings = [self._meanings_of(word) for word in text.casefold().split()]
            if all(len(pairs) == 1 for pairs in meanings):
                return [pair for [pair] in meanings]
        return [(first.name, text)]

    def _meanings_of(self, word: str) -> list[_Pair]:
        """The choices that a word alone could stand for. An option's own name turns it on."""
        meanings = []
        for option in self.options:
            if not isinstance(option.accepts, Choice):
                continue
            if word == option.name and "on" in option.accepts.words:
                meanings.append((option.name, "on"))
            if word != "on" and word in option.accepts.words:
                meanings.append((option.name, word))
        return meanings

    def _cut_off_verbatim(self, line: str) -> tuple[str, dict[str, str]]:
        """Gives the line without the option that takes the rest as it is, and that option's text.

        A line of plain words is all such text, and need not name the option.
        """
        for option in self.options:
            if isinstance(option.accepts, Verbatim):
                before, *after = re.split(rf"(?i)(?:^|\s){option.name} ?[=:]", line, maxsplit=1)
                if after:
                    return before, {option.name: after[0]}
                if self._is_prose(line):
                    return "", {option.name: line}
        return line, {}

    def _is_prose(self, line: str) -> bool:
        """Whether a line is plain words: neither a lone number, nor the start of some options."""
        names = "|".join(option.name for option in self.options)
        holds_options = re.match(rf"(?i)\d+ ?$|(\d+ )?({names}) ?[=:]", line)
        return bool(line.strip()) and not holds_options


def _belongs_to_the_value(name: str, option: Option[object] | None) -> bool:
    """Whether a word before an equals sign is more of this option's text, and names no other."""
    reader = option.accepts if option else None
    return isinstance(reader, Notation) and name in reader.own_names


def _check_length(arguments: Arguments) -> None:
    """Refuses more text than any command needs, before any parser sees it."""
    texts = [arguments] if isinstance(arguments, str) else arguments.values()
    length = sum(len(text) for text in texts)
    if length > LONGEST_LINE:
        raise BadInput(
            f"That is {length:,} characters, and I read up to {LONGEST_LINE:,} in one command."
        )
