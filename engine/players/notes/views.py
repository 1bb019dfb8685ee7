"""A person's strategy pages."""

import math
from collections.abc import Mapping, Sequence

from engine.chat.buttons import command_button
from engine.chat.message import File, Message, Text, block, bold, message, quoted, to_type
from engine.chat.uploads import LARGEST_FILE
from engine.files.pages import LONGEST_TITLE, Page, in_files, write_pages
from engine.wording.buttons import in_rows
from engine.wording.phrases import plural

EXPORT_NAME = "truecount-notes"
_A_SHEET = 15  # of the contents
_TITLE_WIDTH = LONGEST_TITLE + 6
_NOTES = command_button("📒 Notes", "notes")
_HOW: tuple[Text, ...] = (
    ("Type a page: ", to_type("/notes text=16 v 10: stand from 0")),
    "Or send a text or Markdown file with /notes.",
)


def contents(pages: Mapping[int, Page], sheet: int, news: str | None = None) -> Message:
    if not pages:
        return message(
            news,
            bold("📒 Your notes"),
            "Keep your own strategy pages here, to look at during a hand.",
            *_HOW,
            buttons=[[command_button("Strategy chart", "chart")]],
        )
    sheets = math.ceil(len(pages) / _A_SHEET)
    sheet = min(sheet, sheets)
    shown = list(enumerate(pages.items(), start=1))[(sheet - 1) * _A_SHEET : sheet * _A_SHEET]
    turns = {"‹ Earlier": sheet - 1, "Later ›": sheet + 1}
    return message(
        news,
        bold(f"📒 Your notes · {plural(len(pages), 'page')}"),
        *((f"{n}. ", quoted(page.title, _TITLE_WIDTH)) for n, (_, page) in shown),
        buttons=[
            *in_rows([command_button(str(n), f"leaf {key}") for n, (key, _) in shown], 5),
            [command_button(k, f"leaf sheet={n}") for k, n in turns.items() if 1 <= n <= sheets],
            [command_button("Add", "help notes"), command_button("Export", "notes action=export")],
        ],
    )


def page(pages: Mapping[int, Page], key: int) -> Message:
    keys = list(pages)
    place = keys.index(key)
    turns = {"‹ Back": place - 1, "Next ›": place + 1}
    return message(
        (quoted(pages[key].title, _TITLE_WIDTH), f" · {place + 1} of {len(keys)}"),
        block([pages[key].body]),
        buttons=[
            [command_button(k, f"leaf {keys[n]}") for k, n in turns.items() if 0 <= n < len(keys)],
            [
                command_button("Contents", f"leaf sheet={place // _A_SHEET + 1}"),
                command_button("🗑 Delete", f"leaf {key} action=delete"),
            ],
        ],
    )


def added(pages: Sequence[Page]) -> str:
    return f"Saved {plural(len(pages), 'page')}."


def as_files(pages: Sequence[Page], fate: str) -> list[Message]:
    return [
        message(
            f"{fate}: {plural(len(part), 'page')}. Send this file with /notes to bring them back.",
            file=File(f"{EXPORT_NAME}{f'-{n}' * (n > 1)}.md", write_pages(part).encode()),
            buttons=[[_NOTES]],
        )
        for n, part in enumerate(in_files(pages, LARGEST_FILE), start=1)
    ]
