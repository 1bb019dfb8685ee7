"""A file's bytes as text with plain line ends."""

import codecs
import re
from contextlib import suppress

from engine.errors import BadInput

_END_OF_FILE = "\x1a"  # as DOS marks it
# What reads naturally, in whichever of the two old code pages makes it so.
_NATURAL = re.compile(
    r"""(?<=[A-Za-z])[ß-öø-ÿœ] | [ß-öø-ÿœ](?=[a-z]) | (?<!\w)[À-ÖØ-Þ](?=[a-z])
    | (?<![^\W\d])[─-▓](?![^\W\d]) | (?<=[─-▓])[─-▓] | (?<=[A-Z])[│║] | [│║](?=[A-Z])
    | (?<=[A-Za-z\d])’(?=[a-z ]) | (?<!\w)[“‘•] | [”…](?!\w) | (?<![^\W\d])[–—] | —
    | (?<!\w)[±≥≤](?=\ ?[\d+-]) | (?<=[\d +-])[½¼×÷](?![^\W\d]) | (?<=\d)°""",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """Detection libraries mistake code page 437 for 1252 in short files, so none is used."""
    text = _as_text(data).partition(_END_OF_FILE)[0].removeprefix("\ufeff")
    if "\0" in text.rstrip("\0") or text.startswith(("{\\rtf", "%PDF")):
        raise BadInput("That is no text file. Save it as plain text, and send it again.")
    return re.sub(r"\r+\n?", "\n", text.rstrip("\0"))


def _as_text(data: bytes) -> str:
    if wide := _utf_16(data):
        with suppress(UnicodeError):
            return data[: len(data) // 2 * 2].decode(wide)  # DOS may have added a single byte
    data = data.partition(_END_OF_FILE.encode())[0]
    with suppress(UnicodeError):
        return data.decode()
    windows, dos = data.decode("cp1252", "replace"), data.decode("cp437")
    likelier_first = (dos, windows) if "\f" in dos else (windows, dos)
    return dos if "\x01" in dos else max(likelier_first, key=lambda it: len(_NATURAL.findall(it)))


def _utf_16(data: bytes) -> str | None:
    """By its mark, or else by the zeros that Latin letters have in every other byte."""
    for mark, name, high in ((codecs.BOM_UTF16_LE, "le", 1), (codecs.BOM_UTF16_BE, "be", 0)):
        if data.startswith(mark) or data[high::2].count(0) > len(data) / 5:
            return f"utf-16-{name}"
    return None
