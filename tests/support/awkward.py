"""Input in the shapes that cost a parser most, each as large as the limits allow.

`python -m tests.support.awkward` reads them all, and prints the seconds that each took. It caps its
own time and memory, far above what is needed, and far below what growing as a square would take.
"""

import resource
import time
from contextlib import suppress
from functools import partial

from bot import guesses
from bot.commands import catalog
from engine.chat.uploads import LARGEST_FILE
from engine.counting.notation import parse_count
from engine.errors import BadInput
from engine.files.decoding import MOST_LINES
from engine.files.jobs import NotesFileJob, SystemFileJob, TypedNotesJob
from engine.files.typed_tags import looks_like_tags, read_tags
from engine.lookups.plain_words import wish_in
from engine.text import LONGEST_LINE

MOST_SECONDS = 10  # of the processor's time, for one shape
MOST_BYTES = 350 * 2**20  # for the whole process


def long_line(unit, before="", after=""):
    """Repeats `unit` until a line is nearly as long as one may be."""
    room = LONGEST_LINE - len(before) - len(after) - len("an option's name=")
    return before + unit * (room // len(unit)) + after


def full_file(unit, before="", after=""):
    """Repeats `unit` up to the limits on a file's size and lines."""
    by_size = (LARGEST_FILE - len((before + after).encode())) // len(unit.encode())
    line_ends = unit.count("\n") + unit.count("\f") + unit.count("\r")
    by_lines = (MOST_LINES - (before + after).count("\n")) // line_ends if line_ends else by_size
    return (before + unit * min(by_size, by_lines) + after).encode()


def long_lines(unit, before="", after=""):
    return full_file(long_line(unit, before, after) + "\n")


_WIDE_HEADER = "a|" * 50 + "\n" + "-|" * 50 + "\n"
_DEEP_KEYS = "".join(f"k{number}{'.a' * 9}=1\n" for number in range(9500))
_TAGS = "[tags]\n" + "".join(f"{rank}=1\n" for rank in "A23456789T")

NOTES = {
    "table rules.md": full_file("a|b\n" + long_line("-", "|", "x") + "\n"),
    "paragraphs.md": full_file("abcdefgh\n\n"),
    "small tables.md": full_file("a|b\n-|-\n\n"),
    "short rows under a wide header.md": full_file("a|b|c\n", before=_WIDE_HEADER),
    "empty cells.md": full_file("|" * 50 + "\n", before=_WIDE_HEADER),
    "long cells.md": full_file(long_line("a ", "a|" * 49) + "\n", before=_WIDE_HEADER),
    "long words.md": long_lines("😀"),
    "empty headings.md": full_file("#    \n"),
    "spaces in a heading.md": long_lines(" ", "# a", "#x"),
    "nested quotes.md": long_lines("> "),
    "nested lists.md": long_lines("- "),
    "nested links.md": long_lines("[*"),
    "fences.md": full_file("````\n"),
    "hyphens.txt": long_lines("a-"),
    "tabs.txt": long_lines("\t", after="x"),
    "returns.txt": full_file("\r"),
    "unseen screens.txt": full_file("\x02\x02\x02\x02\f"),
    "cells.csv": full_file("é," * 50 + "\n"),
    "quotes.csv": long_lines(',"'),
    "short rows.csv": full_file("a,bc\n", before="a," * 50 + "\n"),
}
SYSTEMS = {
    "dotted keys.toml": long_lines("a.", after="a=1"),
    "deep keys.toml": _DEEP_KEYS.encode(),
    "brackets.toml": long_lines("[", "a="),
    "escaped quotes.toml": long_lines('\\"', 'a="'),
    "escaped triple quotes.toml": full_file('\\"""  \n', before='a="""'),
    "digits.toml": long_lines("9", "a="),
    "a key of spaces.toml": full_file(long_line(" ") + "\n", after='" "=1\n'),
    "a long key.toml": long_lines("a ", '"', '"=1'),
    "many indices.toml": full_file('"\\t",\n', before="indices=[", after=f"]\n{_TAGS}"),
    "commas in an index.toml": f'indices="{"," * 16_000}"\n{_TAGS}'.encode(),
    "comments.toml": full_file("#    \n", after=_TAGS),
    "spaces.txt": long_lines(" ", after="x"),
    "numbers.knt": long_lines("1 "),
    "numbers.txt": long_lines("1 "),
    "ranks.txt": long_line("2,", after=":").encode(),
}
TYPED = ["1", ",", "A", "a ", "1:1 ", "2-", "16 v T ", "insurance 1 ", "a= "]


def _read_as_every_option(text):
    """Gives a text to each command, to each of their options, and to the other parsers."""
    readers = [parse_count, catalog.read_link, catalog.unknown_command, looks_like_tags]
    readers += [partial(read_tags, name="x"), lambda text: TypedNotesJob(text).read()]
    readers += [partial(wish_in, commands=catalog.TYPED), guesses.for_talk]
    readers += [partial(guesses.for_a_command, name) for name in ("table", text)]
    options = set()
    for handler in catalog.ALL.values():
        readers.append(handler.command.parse)
        for option in handler.command.options:
            if (option.name, option.summary) not in options:
                options.add((option.name, option.summary))
                readers.append(option.parse)
    for read in readers:
        with suppress(BadInput):
            read(text)


def shapes():
    """Gives each shape's name, and a function that reads it."""
    for name, data in NOTES.items():
        yield name, NotesFileJob(name, data).read
    for name, data in SYSTEMS.items():
        yield name, SystemFileJob(name, data).read
    for unit in TYPED:
        yield f"typed {unit!r}", partial(_read_as_every_option, long_line(unit, after="x"))


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
    for name, read in shapes():
        print(name, end=": ", flush=True)  # noqa: T201
        started = time.process_time()
        resource.setrlimit(
            resource.RLIMIT_CPU, (int(started) + MOST_SECONDS, resource.RLIM_INFINITY)
        )
        with suppress(BadInput):
            read()
        print(f"{time.process_time() - started:.2f} s")  # noqa: T201


if __name__ == "__main__":
    main()
