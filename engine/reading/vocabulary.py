"""Turns typed text into words, by one notation's tables of synonyms, filler and phrases."""

import re
from collections.abc import Iterator, Mapping, Sequence

from engine.reading.words import Word, Words
from engine.text import tidy_lines

# Each meaning, with its spellings between bars. A meaning may be several words, or none.
Table = Mapping[str, str]

# A word is a number, a run of letters, or any other one character. Quotes only keep words apart.
_WORD = re.compile(r"""[0-9]+(?:\.[0-9]+)?|(?<![^\W_])\.[0-9]+|[^\W\d_½]+|[^\s'"]""")

_Spelling = tuple[str, ...]


class Vocabulary:
    """What the words of one notation mean.

    `synonyms` are mapped first, and `filler` is dropped with them. `phrases` are then found among
    what is left, so a phrase need be listed in only one of its wordings. Where spellings overlap,
    the longest is taken. `run_together` are short words that may be typed with no space between
    them, as the cards are in `TTv5`.
    """

    def __init__(
        self,
        *,
        synonyms: Table,
        filler: str = "",
        phrases: Table | None = None,
        run_together: Sequence[str] = (),
    ) -> None:
        self._run_together = re.compile("|".join(sorted(run_together, key=len, reverse=True)))
        self._synonyms = _Lookup()
        for meaning, spellings in [*synonyms.items(), ("", filler)]:
            for spelling in spellings.split("|"):
                self._synonyms.add(_split(spelling), meaning)
        self._phrases = _Lookup()
        for meaning, spellings in (phrases or {}).items():
            for spelling in spellings.split("|"):
                self._phrases.add(self._synonyms.mapped(_split(spelling)), meaning)

    def words_in(self, text: str) -> Words:
        text = tidy_lines(text)
        typed = [part for word in _split(text) for part in self._taken_apart(word)]
        return Words(text, self._phrases.mapped(self._synonyms.mapped(typed)))

    def _taken_apart(self, word: Word) -> Iterator[Word]:
        """Yields the short words that an unknown one is run together from, or else that word."""
        parts = self._run_together.findall(word.meaning)
        is_known = word.meaning in self._synonyms.known_words
        if is_known or "".join(parts) != word.meaning:
            yield word
            return
        start = word.start
        for part in parts:
            yield Word(part, start=start, end=start + len(part))
            start += len(part)


def _split(text: str) -> list[Word]:
    return [
        Word(found[0].casefold(), start=found.start(), end=found.end())
        for found in _WORD.finditer(text)
    ]


class _Lookup:
    """Some spellings of one word or more, each with the words that take its place."""

    def __init__(self) -> None:
        self.known_words: set[str] = set()
        self._meanings: dict[_Spelling, list[str]] = {}
        self._longest_from: dict[str, int] = {}  # by a spelling's first word

    def add(self, words: Sequence[Word], meaning: str) -> None:
        """Adds a spelling. Raises ValueError if it already has another meaning."""
        spelling = tuple(word.meaning for word in words)
        if not spelling:
            return
        if self._meanings.setdefault(spelling, meaning.split()) != meaning.split():
            raise ValueError(f"{' '.join(spelling)} has two meanings.")
        self.known_words.update(spelling, meaning.split())
        first = spelling[0]
        self._longest_from[first] = max(len(spelling), self._longest_from.get(first, 0))

    def mapped(self, words: Sequence[Word]) -> list[Word]:
        """Replaces each spelling among these words. Its meaning covers the same typed text."""
        mapped = []
        position = 0
        while position < len(words):
            spelling = self._longest_at(words, position)
            if spelling is None:
                mapped.append(words[position])
                position += 1
                continue
            start = words[position].start
            position += len(spelling)
            end = words[position - 1].end
            mapped += [Word(meaning, start=start, end=end) for meaning in self._meanings[spelling]]
        return mapped

    def _longest_at(self, words: Sequence[Word], position: int) -> _Spelling | None:
        longest = self._longest_from.get(words[position].meaning, 0)
        ahead = tuple(word.meaning for word in words[position : position + longest])
        for length in range(len(ahead), 0, -1):
            if ahead[:length] in self._meanings:
                return ahead[:length]
        return None
