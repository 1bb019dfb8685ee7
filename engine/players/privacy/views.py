"""What is stored about a person, a copy of it, and its end."""

import csv
import re
from collections.abc import Iterator, Sequence
from io import BytesIO, StringIO
from zipfile import ZIP_DEFLATED, ZipFile

from engine.chat.buttons import command_button
from engine.chat.events import Toast
from engine.chat.message import File, Message, Text, bold, message
from engine.players.privacy.store import Records
from engine.wording.buttons import HELP

_ROWS_A_FILE = 10_000
_BYTES_A_ZIP = 6_000_000  # one more file still fits in Discord's 10 MiB
_EXPORT = command_button("📦 Send me a copy", "export")
_FORGET = command_button("🗑 Forget me", "forget")

PRIVACY = message(
    bold("What I store about you"),
    "• Your id and display name on this platform, and the ids of chats where you play.",
    "• Your settings, systems, notes and reminder time.",
    "• Your answers, hands, play chips, simulations, course progress and ranks.",
    "",
    "I keep no other messages, and nothing about real money. It all stays with whoever hosts this "
    "bot, until you have it deleted. Their backups may outlast that.",
    "Your name shows on the boards of chats that you play in, and elsewhere only if you choose.",
    buttons=[[_EXPORT, _FORGET]],
)
NOTHING_STORED = message("I have nothing stored about you.", buttons=[[HELP]])
FORGOTTEN = message("Done. Everything that I had about you is deleted.", buttons=[[HELP]])
KEPT = message("Nothing was deleted.", buttons=[[HELP]])
STILL_PLAYING = message(
    "You're in a game, a round or a simulation. Ask again once it has ended; /stop ends yours.",
    buttons=[[_FORGET]],
)
NOT_YOURS = Toast("That question was for someone else.")


def confirm(user_id: str, name: Text) -> Message:
    return message(
        (bold("Delete everything about you?"), name),
        "Your progress, ranks, chips, systems and notes would go for good.",
        buttons=[
            [command_button("Yes, delete it all", f"erase yes person={user_id}")],
            [command_button("No, keep it", f"erase no person={user_id}"), _EXPORT],
        ],
    )


def export(everything: Sequence[Records]) -> list[Message]:
    zips = list(_zipped(everything))
    return [
        message(
            "Everything that I store about you, as CSV files. Times are seconds since 1970, UTC."
            + f" Part {n} of {len(zips)}." * (len(zips) > 1),
            file=File(f"truecount-export{f'-{n}' * (n > 1)}.zip", data),
            buttons=[[_FORGET]],
        )
        for n, data in enumerate(zips, start=1)
    ]


def _zipped(everything: Sequence[Records]) -> Iterator[bytes]:
    files = _files(everything)
    for first in files:
        data = BytesIO()
        with ZipFile(data, "w", ZIP_DEFLATED) as archive:
            archive.writestr(*first)
            while data.tell() < _BYTES_A_ZIP and (file := next(files, None)):
                archive.writestr(*file)
        yield data.getvalue()


def _files(everything: Sequence[Records]) -> Iterator[tuple[str, bytes]]:
    for it in everything:
        for n, start in enumerate(range(0, len(it.rows), _ROWS_A_FILE), start=1):
            text, rows = StringIO(), it.rows[start : start + _ROWS_A_FILE]
            csv.writer(text).writerows([it.columns, *([_inert(c) for c in row] for row in rows)])
            # With a BOM, or Excel would misread names that are not ASCII.
            yield f"{it.name}{f'-{n}' * (n > 1)}.csv", text.getvalue().encode("utf-8-sig")


def _inert(cell: object) -> object:
    """A spreadsheet runs text that starts as a formula does, unless an apostrophe comes first."""
    risky = isinstance(cell, str) and re.match(r"(?!-\d+(\.\d+)?\Z)\s*[=+@\t\r＝＋＠－-]", cell)
    return f"'{cell}" if risky else cell
