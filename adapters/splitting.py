"""Splits a message that is too long for a platform into parts, where that reads best."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from engine.chat.message import Message, Span, Style

# Says whether a platform takes a message whole. Each counts in its own way.
Fits = Callable[[Message], bool]

# A break is passed over for a worse one if it would leave a part with less than this of its room.
_LEAST_SHARE_FILLED = 1 / 3
_KEPT_IN_ONE_PIECE = (Style.MONO, Style.MENTION, Style.COMMAND)


def split(message: Message, fits: Fits) -> list[Message]:
    """Returns the parts of a message, or the message alone if it fits.

    The first part has any picture or file, and the last has the buttons. Nothing is left out but
    the line ends and spaces at which it is split.
    """
    parts = []
    rest = message
    while not fits(rest):
        cut = _best_cut(rest, room=_room_in(rest, fits))
        text = rest.text
        end = len(text[:cut].rstrip())
        start = _start_after(text, end)
        if start == len(text):  # only blanks were too many
            rest = _between(rest, 0, end)
        elif end == 0:
            rest = _between(rest, start, len(text))
        else:
            parts.append(replace(_between(rest, 0, end), buttons=()))
            rest = replace(_between(rest, start, len(text)), picture=None, file=None, rings=False)
    return [*parts, rest]


def _room_in(message: Message, fits: Fits) -> int:
    """Returns how many of a message's first characters fit."""
    lengths = range(1, len(message.text) + 1)
    return bisect_left(lengths, True, key=lambda length: not fits(_between(message, 0, length)))


def _best_cut(message: Message, *, room: int) -> int:
    """Chooses where a part ends: between paragraphs or tables, or else lines, or else words."""
    text = message.text
    paragraph_ends = [match.start() for match in re.finditer("\n\n", text)]
    line_ends = [match.start() for match in re.finditer("\n", text)]
    word_ends = []
    for start, span in _with_starts(message.spans):
        if span.style is Style.BLOCK:
            paragraph_ends += [start, start + len(span.text)]
        if span.style not in _KEPT_IN_ONE_PIECE:
            word_ends += [start + match.start() for match in re.finditer(" ", span.text)]
    for cuts in (paragraph_ends, line_ends, word_ends):
        usable = [cut for cut in cuts if room * _LEAST_SHARE_FILLED <= cut <= room]
        if usable:
            return max(usable)
    return room


def _start_after(text: str, end: int) -> int:
    """Returns where the next part begins. A line keeps its indent, since it may be a table's."""
    after = text[end:]
    blanks = after[: len(after) - len(after.lstrip())]
    if "\n" in blanks and after.strip():
        return end + blanks.rindex("\n") + 1
    return end + len(blanks)


def _between(message: Message, start: int, end: int) -> Message:
    """Returns the message with only these characters of its text, each in the style that it had."""
    spans = []
    for span_start, span in _with_starts(message.spans):
        text = span.text[max(start - span_start, 0) : max(end - span_start, 0)]
        if text:
            spans.append(replace(span, text=text))
    return replace(message, spans=tuple(spans))


def _with_starts(spans: Sequence[Span]) -> Iterator[tuple[int, Span]]:
    start = 0
    for span in spans:
        yield start, span
        start += len(span.text)
