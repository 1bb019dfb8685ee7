"""What a file's name says about its format."""

import re

SYSTEM = (".toml", ".knt")
MARKDOWN = (".md", ".markdown")
CSV = (".csv", ".tsv")

# An editor may add `.txt` to a name, and a second download may add a number.
_SUFFIX = re.compile(r"(?P<suffix>\.\w+)(?: ?\(\d+\))?(?:\.txt)?$")


def suffix_of(filename: str) -> str:
    """Returns the suffix that names a file's format: `.md` for `Notes.MD` or `notes.md.txt`."""
    found = _SUFFIX.search(filename.casefold())
    return found["suffix"] if found else ""
