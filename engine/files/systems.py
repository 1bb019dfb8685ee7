"""Reads a counting system from a file, in whichever format it is."""

import re
from pathlib import PurePath

from engine.counting.system import System
from engine.errors import BadInput, InDoubt
from engine.files import suffixes
from engine.files.checks import LONGEST_NAME, at_line, check_whole
from engine.files.decoding import decode
from engine.files.knt import looks_like_knt, read_knt
from engine.files.system_toml import read_toml
from engine.files.typed_tags import looks_like_tags, read_tags
from engine.text import inert

UNNAMED = "My count"
_MOST_WORDS_IN_A_LINE_OF_TAGS = 30
_TOML_TAGS_KEY = re.compile(r"(?im)^[ \t]*(?:\[[ \t]*)?tags[ \t]*[\]=.]")


class NoCountFile(BadInput):
    """A file is text, but is no attempt at a counting system. It may well be someone's notes."""


def read_system(filename: str, data: bytes) -> System:
    """Reads a line of tags, a TOML file or a KNT file.

    The contents count for more than the suffix, since editors add a `.txt` and people rename files.
    """
    text = decode(data)
    if not text.strip():
        raise BadInput("That file is empty.")
    try:
        return check_whole(_read_by_format(PurePath(filename), text))
    except BadInput:
        if _is_meant_as_a_system(filename, text):
            raise
        raise NoCountFile(
            "That is no count file. I read a system from TOML, BLKJK.KNT or one line of tags."
        ) from None


def _read_by_format(path: PurePath, text: str) -> System:
    name = inert(path.stem)[:LONGEST_NAME].strip() or UNNAMED
    suffix = path.suffix.casefold()
    if _is_one_short_line(text) and suffix not in suffixes.SYSTEM:
        line_number = text.rstrip().count("\n") + 1
        with at_line(line_number):
            return check_whole(_read_line_of_tags(text, name))
    if suffix == ".toml" or _TOML_TAGS_KEY.search(text):
        return read_toml(text, name)
    return read_knt(text, name)


def _read_line_of_tags(text: str, name: str) -> System:
    """A file cannot be asked what it means, so it has the usual reading, which is then shown."""
    try:
        return read_tags(text, name)
    except InDoubt as doubt:
        if doubt.usual is None:
            raise
        return read_tags(doubt.usual.text, name)


def _is_meant_as_a_system(filename: str, text: str) -> bool:
    """Says whether the sender of an unreadable file will want to know which line is at fault."""
    suffix = suffixes.suffix_of(filename)
    if suffix in suffixes.SYSTEM:
        return True
    if suffix in suffixes.MARKDOWN + suffixes.CSV:
        return False
    if _is_one_short_line(text):
        return looks_like_tags(text)
    return bool(_TOML_TAGS_KEY.search(text)) or looks_like_knt(text)


def _is_one_short_line(text: str) -> bool:
    return "\n" not in text.strip() and len(text.split()) <= _MOST_WORDS_IN_A_LINE_OF_TAGS
