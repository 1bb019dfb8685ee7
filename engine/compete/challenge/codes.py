"""The code by which a friend finds a challenge. It can be typed, or carried by a link."""

import re
from random import Random

_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that is easily taken for another
_LENGTH = 8
_IN_A_LINK = "cards-"  # goes before the code


def new_code(random: Random) -> str:
    return "".join(random.choices(_LETTERS, k=_LENGTH))


def read_code(text: str) -> str:
    """Reads a code in either case, with any spaces, or out of a pasted link. Raises ValueError."""
    _, _, after_any_link = text.rpartition(f"start={_IN_A_LINK}")
    code = re.sub(r"[\s`.-]", "", after_any_link).upper()
    if not re.fullmatch(f"[{_LETTERS}]{{{_LENGTH}}}", code):
        raise ValueError(text)
    return code


def link_code(code: str) -> str:
    """What a link to the bot carries, to open this challenge."""
    return f"{_IN_A_LINK}{code}"


def code_in_link(carried: str) -> str | None:
    """The code that a link carries, as yet unchecked, or None if it is no link to a challenge."""
    if not carried.startswith(_IN_A_LINK):
        return None
    return carried.removeprefix(_IN_A_LINK)
