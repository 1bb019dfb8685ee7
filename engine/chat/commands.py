"""Commands as data, and the one validator of their options."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from engine.chat.options import Choice, Notation, Option, Pending, Verbatim
from engine.errors import BadInput
from engine.text import tidy

# The options that were given, by name, each as its parser returned it.
Values = Mapping[str, Any]
_Pairs = list[tuple[str, str]]


@dataclass(frozen=True, slots=True)
class Command:
    name: str
    summary: str
    options: tuple[Option, ...] = ()

    def parse(self, arguments: str | Mapping[str, str]) -> Values:
        given = self._split(arguments) if isinstance(arguments, str) else arguments
        values = {}
        for name, text in given.items():
            option = self._option(name)
            try:
                values[name] = value = option.parse(text)
                if isinstance(value, Pending):
                    value.otherwise.example = self.example(option)
            except BadInput as error:
                error.example = error.example or self._meant(arguments) or self.example(option)
                raise
        return values

    def example(self, *options: Option) -> str:
        return " ".join([f"/{self.name}", *(f"{each.name}={each.example}" for each in options)])

    def _meant(self, arguments: str | Mapping[str, str]) -> str | None:
        """`/drill ko` means `/drill system=ko`, and `/drill 6 decks` means `/drill decks=6`."""
        if not isinstance(arguments, str) or "=" in arguments:
            return None
        if isinstance(self.options[0].accepts, Notation):  # it has said what is wrong itself
            return None
        words = tidy(arguments).casefold().split()
        for option in sorted(self.options[1:], key=lambda each: each.name not in words):
            text = " ".join(word for word in words if word != option.name)
            with suppress(BadInput):
                if not isinstance(option.parse(text), Pending):
                    return f"/{self.name} {option.name}={text}"
        return None

    def _option(self, name: str) -> Option:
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
        """Each value runs to the next `name=`, so spaces in it need no quotes.

        `name:` works too, as on Discord, but only for known names, since values hold colons.
        """
        known = "|".join(option.name for option in self.options) or "(?!)"
        # An unknown name has two letters or more: one alone is a rank, as in `T=-1`.
        marker = rf"(?i)(?:^| )(?:--?)?([a-z][a-z_-]+(?= ?=)|(?:{known})(?=:| ?=)) ?[=:]"
        line, given = self._verbatim(line)
        unnamed, *rest = re.split(marker, tidy(line))
        pairs = list(zip(map(str.casefold, rest[::2]), rest[1::2], strict=True))
        unnamed, pairs = self._bare_words(unnamed, pairs)
        if unnamed:
            pairs.insert(0, (self.options[0].name if self.options else "", unnamed))
        for typed, text in pairs:
            name = typed.replace("-", "_")
            if name in given:
                raise BadInput("{} is given twice. Give it once.", name)
            given[name] = text.rstrip(", ")
        return given

    def _bare_words(self, unnamed: str, pairs: _Pairs) -> tuple[str, _Pairs]:
        """`/drill strategy soft`, `/drill distract`: a word that can mean only one thing."""
        if not self.options or not isinstance(self.options[0].accepts, Choice):
            return unnamed, pairs
        meanings: dict[str, _Pairs] = {}
        for option in self.options:
            for value in option.accepts.values if isinstance(option.accepts, Choice) else ():
                meanings.setdefault(option.name if value == "on" else value, []).append(
                    (option.name, value)
                )
        words = unnamed.casefold().split()
        if any(len(meanings.get(word, ())) != 1 for word in words):
            return unnamed, pairs
        return "", [*(meanings[word][0] for word in words), *pairs]

    def _verbatim(self, line: str) -> tuple[str, dict[str, str]]:
        """Cuts off an option that takes the rest as it is. Plain words need not name it."""
        for option in self.options:
            if type(option.accepts) is Verbatim:
                before, *rest = re.split(rf"(?i)(?:^|\s){option.name} ?[=:]", line, maxsplit=1)
                names = "|".join(each.name for each in self.options)
                is_prose = line.strip() and not re.match(
                    rf"(?i)\d+ ?$|(\d+ )?({names}) ?[=:]", line
                )
                if rest or is_prose:
                    return (before, {option.name: rest[0]}) if rest else ("", {option.name: line})
        return line, {}
