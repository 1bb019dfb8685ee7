"""Reads a counting system from a file, in whichever format it is."""

import re
from pathlib import PurePath

from engine.counting.system import System
from engine.errors import BadInput
from engine.files.checks import LONGEST_NAME, at_line, check_whole
from engine.files.decoding import decode
from engine.files.knt import read_knt
from engine.files.system_toml import read_toml
from engine.files.typed_tags import read_tags
from engine.text import inert

SUFFIXES = (".toml", ".knt")
UNNAMED = "My count"
_MOST_WORDS_IN_A_LINE_OF_TAGS = 30
_TOML_TAGS_KEY = re.compile(r"(?im)^[ \t]*\[?[ \t]*tags[ \t]*[\]=.]")


def read_system(filename: str, data: bytes) -> System:
    """Reads a line of tags, a TOML file or a KNT file.

    The contents count for more than the suffix, since editors add a `.txt` and people rename files.
    """
    text = decode(data)
    if not text.strip():
        raise BadInput("That file is empty.")
    path = PurePath(filename)
    name = inert(path.stem)[:LONGEST_NAME].strip() or UNNAMED
    suffix = path.suffix.casefold()

    used_lines = [number for number, line in enumerate(text.split("\n"), start=1) if line.strip()]
    is_short_line = len(used_lines) == 1 and len(text.split()) <= _MOST_WORDS_IN_A_LINE_OF_TAGS
    if is_short_line and suffix not in SUFFIXES:
        with at_line(used_lines[0]):
            return check_whole(read_tags(text, name))
    if suffix == ".toml" or _TOML_TAGS_KEY.search(text):
        return check_whole(read_toml(text, name))
    return check_whole(read_knt(text, name))
