"""Turns a file's bytes into text with plain line ends. chardet says which encoding they are in."""

import codecs
import re

import chardet

from engine.errors import BadInput
from engine.text import LONGEST_LINE

MOST_LINES = 50_000

_DOS = "cp437"
_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WINDOWS = ("cp1252", "iso-8859-1")

_END_OF_FILE = "\x1a"  # as DOS marks it
_COLOUR_MARK = b"\x01"  # only Pro-Player's screens have it, and they are DOS files
# DOS's ±1, ≥0, ≤2 and +½. chardet knows languages, not indices, and would read them as letters.
_DOS_INDEX = re.compile(rb"(?<!\S)(?:[\xf1\xf2\xf3][+-]?\d|[+-]\d*\xab)")
_OTHER_FORMATS = (b"{\\rtf", b"%PDF", b"\x89PNG")  # these begin as text does
_PLAIN_LINE = re.compile(rb"[ -~\t\r\n]*")
_LINE_END = re.compile(r"\r{0,2}\n|\r")  # CRLF that has been converted twice is still one


def decode(data: bytes) -> str:
    """Returns a file's text, up to any end-of-file mark.

    It refuses a file that is not text, or that has too many lines or too long a one.
    """
    # This decoder holds back half a character at the end, such as a byte that DOS added to UTF-16.
    decoder = codecs.getincrementaldecoder(_encoding_of(data))(errors="replace")
    text, _, _ = decoder.decode(data).partition(_END_OF_FILE)
    text = text.removeprefix("\ufeff").rstrip("\0")
    if "\0" in text or data.startswith(_OTHER_FORMATS):
        raise BadInput("That is no text file. Save it as plain text, and send it again.")
    text = _LINE_END.sub("\n", text)
    _check_lines(text)
    return text


def _encoding_of(data: bytes) -> str:
    # Anything may follow the end-of-file mark. In UTF-16, though, that byte is half of a letter.
    if not data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data, _, _ = data.partition(_END_OF_FILE.encode())
    encodings = [*_UNICODE, _DOS]
    if _COLOUR_MARK not in data and not _DOS_INDEX.search(data):
        encodings += _WINDOWS
    # Plain lines read alike in every code page, and would drown out a count file's one accent.
    lines = data.splitlines(keepends=True)
    evidence = b"".join(line for line in lines if not _PLAIN_LINE.fullmatch(line))
    found = chardet.detect(
        evidence,
        include_encodings=encodings,
        no_match_encoding=_DOS,
        prefer_superset=True,
        max_bytes=len(evidence) + 1,
    )
    return found["encoding"] or _DOS  # chardet takes a screen's control bytes for binary


def _check_lines(text: str) -> None:
    line_count = text.count("\n") + text.count("\f")
    if line_count > MOST_LINES:
        raise BadInput(f"That file has {line_count:,} lines, and I read up to {MOST_LINES:,}.")
    for number, line in enumerate(text.split("\n"), start=1):
        length = max(len(part) for part in line.split("\f"))  # a form feed ends a line too
        if length > LONGEST_LINE:
            raise BadInput(
                f"Line {number}: It has {length:,} characters, "
                f"and I read up to {LONGEST_LINE:,} in a line."
            )
