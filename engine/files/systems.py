"""A counting system from a file, in whichever format it is."""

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
_MOST_IN_A_LINE_OF_TAGS = 30


def read_system(filename: str, data: bytes) -> System:
    """By what it holds, since editors add a `.txt` and people rename files."""
    text = decode(data)
    name = inert(PurePath(filename).stem)[:LONGEST_NAME].strip() or UNNAMED
    lines = [line for line in text.split("\n") if line.strip()]
    if not lines:
        raise BadInput("That file is empty.")
    suffix = PurePath(filename).suffix.casefold()
    if len(lines) == 1 and suffix not in SUFFIXES and len(text.split()) <= _MOST_IN_A_LINE_OF_TAGS:
        with at_line(text.split("\n").index(lines[0]) + 1):
            return check_whole(read_tags(text, name))
    is_toml = re.search(r"(?im)^[ \t]*\[?[ \t]*tags[ \t]*[\]=.]", text) or suffix == ".toml"
    return check_whole(read_toml(text, name) if is_toml else read_knt(text, name))
