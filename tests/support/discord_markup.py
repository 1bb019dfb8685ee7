"""Reads message content as Discord's client does: left to right, by the first rule that fits."""

import re
from dataclasses import dataclass

_ESCAPED = re.compile(r"\\([^0-9A-Za-z\s])")
_CODE_BLOCK = re.compile(r"```(.+?)```", re.DOTALL)
_CODE = re.compile(r"(`+)(.*?[^`])\1(?!`)", re.DOTALL)
_BOLD = re.compile(r"\*\*((?:\\.|[^\\])+?)\*\*(?!\*)", re.DOTALL)
_HEADING = re.compile(r"^#{1,3} +(.+)", re.MULTILINE)
_MARKS = "*_~|`"


@dataclass
class Shown:
    """What a reader gets."""

    text: str = ""
    active: str = ""  # the part in which mentions and links work
    headings: tuple = ()
    stray_marks: str = ""  # markup that was left over, and so is seen, or changes the style


def parse(content):
    shown = Shown()
    _read(content, shown)
    return shown


def _read(content, shown):
    at = 0
    while at < len(content):
        if match := _ESCAPED.match(content, at) or _CODE_BLOCK.match(content, at):
            shown.text += match[1]
        elif match := _CODE.match(content, at):
            shown.text += match[2]
            if "``" in match[2]:
                shown.stray_marks += "``"
        elif match := _BOLD.match(content, at):
            _read(match[1], shown)
        elif match := _HEADING.match(content, at):
            start = len(shown.text)
            _read(match[1], shown)
            shown.headings += (shown.text[start:],)
        else:
            shown.text += content[at]
            shown.active += content[at]
            if content[at] in _MARKS:
                shown.stray_marks += content[at]
        at = match.end() if match else at + 1
