"""Turns a file's bytes into text with plain line ends.

It reads UTF-16, UTF-8 and the two old code pages: 437 for DOS, and 1252 for Windows. Detection
libraries mistake 437 for 1252 in short files, so none is used.
"""

import codecs
import re
from contextlib import suppress

from engine.errors import BadInput

_END_OF_FILE = "\x1a"  # as DOS marks it
_OTHER_FORMATS = ("{\\rtf", "%PDF")
# Accents, box drawing, punctuation and signs, each in a place where it reads naturally.
# The right code page gives more of these than the wrong one.
_NATURAL = re.compile(
    r"""(?<=[A-Za-z])[ß-öø-ÿœ] | [ß-öø-ÿœ](?=[a-z]) | (?<!\w)[À-ÖØ-Þ](?=[a-z])
    | (?<![^\W\d])[─-▓](?![^\W\d]) | (?<=[─-▓])[─-▓] | (?<=[A-Z])[│║] | [│║](?=[A-Z])
    | (?<=[A-Za-z\d])’(?=[a-z ]) | (?<!\w)[“‘•] | [”…](?!\w) | (?<![^\W\d])[–—] | —
    | (?<!\w)[±≥≤](?=\ ?[\d+-]) | (?<=[\d +-])[½¼×÷](?![^\W\d]) | (?<=\d)°""",
    re.VERBOSE,
)


def decode(data: bytes) -> str:
    """Returns a file's text, up to any end-of-file mark. It refuses a file that is not text."""
    text, _, _ = _as_text(data).partition(_END_OF_FILE)
    text = text.removeprefix("\ufeff").rstrip("\0")
    if "\0" in text or text.startswith(_OTHER_FORMATS):
        raise BadInput("That is no text file. Save it as plain text, and send it again.")
    return re.sub(r"\r+\n?", "\n", text)


def _as_text(data: bytes) -> str:
    if encoding := _utf_16_encoding(data):
        even_length = len(data) - len(data) % 2  # DOS may have added a single byte
        with suppress(UnicodeError):
            return data[:even_length].decode(encoding)
    data, _, _ = data.partition(_END_OF_FILE.encode())
    try:
        return data.decode("utf-8")
    except UnicodeError:
        return _in_old_code_page(data)


def _utf_16_encoding(data: bytes) -> str | None:
    """Recognises UTF-16 by its mark, or by the zero that a Latin letter has in one of its bytes."""
    many = len(data) / 5
    if data.startswith(codecs.BOM_UTF16_LE) or data[1::2].count(0) > many:
        return "utf-16-le"
    if data.startswith(codecs.BOM_UTF16_BE) or data[0::2].count(0) > many:
        return "utf-16-be"
    return None


def _in_old_code_page(data: bytes) -> str:
    """Decodes with whichever of the two old code pages reads more naturally."""
    dos = data.decode("cp437")
    windows = data.decode("cp1252", errors="replace")
    if "\x01" in dos:  # only a DOS screen has this colour mark
        return dos
    dos_score = len(_NATURAL.findall(dos))
    windows_score = len(_NATURAL.findall(windows))
    if dos_score == windows_score:
        return dos if "\f" in dos else windows  # form feeds separate DOS screens
    return dos if dos_score > windows_score else windows
