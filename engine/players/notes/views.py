"""A player's strategy pages as messages: the contents, one page, or a copy in files."""

from collections.abc import Sequence

from engine.chat.buttons import command_button
from engine.chat.message import Button, File, Message, Text, block, bold, message, quoted, to_type
from engine.chat.uploads import LARGEST_FILE
from engine.files.pages import LONGEST_TITLE, MOST_PAGES, Page, in_files, write_pages
from engine.players.file_names import name_of_part
from engine.players.notes.notebook import EXPORT_NAME, Notebook, last_sheet, sheet_of
from engine.wording.buttons import HELP, in_rows
from engine.wording.phrases import plural

_TITLE_WIDTH = LONGEST_TITLE + len(f" ({MOST_PAGES})")  # a page that runs on is numbered
_NUMBERS_A_ROW = 5

_NOTES = command_button("📒 Notes", "notes")
_ADD = command_button("Add", "help notes")
_EXPORT = command_button("Export", "notes action=export")
_NO_NOTES_YET = message(
    bold("📒 Your notes"),
    "Keep your own strategy pages here, to look at during a hand.",
    ("Type a page: ", to_type("/notes text=16 v 10: stand from 0")),
    "Or send a text, Markdown or CSV file with /notes.",
    buttons=[[command_button("Strategy chart", "chart")]],
)


def contents(notebook: Notebook, sheet: int = 1, *, news: str | None = None) -> Message:
    """One sheet of the titles, with a button for each page. Past the end, it is the last sheet."""
    if not notebook:
        return _NO_NOTES_YET
    sheet = min(sheet, last_sheet(notebook))
    titles: list[Text] = []
    page_buttons = []
    for number, page_id in enumerate(notebook, start=1):
        if sheet_of(number) == sheet:
            titles.append((f"{number}. ", quoted(notebook[page_id].title, _TITLE_WIDTH)))
            page_buttons.append(_page_button(str(number), page_id))
    turns = []
    if sheet > 1:
        turns.append(_sheet_button("‹ Earlier", sheet - 1))
    if sheet < last_sheet(notebook):
        turns.append(_sheet_button("Later ›", sheet + 1))
    return message(
        news,
        bold(f"📒 Your notes · {plural(len(notebook), 'page')}"),
        *titles,
        buttons=[*in_rows(page_buttons, _NUMBERS_A_ROW), turns, [_ADD, _EXPORT]],
    )


def added(pages: Sequence[Page], notebook: Notebook) -> Message:
    """Says how many pages were saved, above the end of the contents, where they are."""
    return contents(notebook, last_sheet(notebook), news=f"Saved {plural(len(pages), 'page')}.")


def one_page(notebook: Notebook, page_id: int) -> Message:
    """A page, with buttons to its neighbours."""
    page = notebook[page_id]
    ids_by_number = dict(enumerate(notebook, start=1))
    number = list(notebook).index(page_id) + 1
    turns = []
    if number > 1:
        turns.append(_page_button("‹ Back", ids_by_number[number - 1]))
    if number < len(notebook):
        turns.append(_page_button("Next ›", ids_by_number[number + 1]))
    delete = command_button("🗑 Delete", f"leaf {page_id} action=delete")
    return message(
        (quoted(page.title, _TITLE_WIDTH), f" · {number} of {len(notebook)}"),
        block([page.body]),
        buttons=[turns, [_sheet_button("Contents", sheet_of(number)), delete]],
    )


def offer_to_keep(complaint: str, ticket: int, name_tag: Text) -> Message:
    """Says why a file was not taken, with a button that keeps it as notes."""
    return message(
        (complaint, name_tag),
        "Shall I keep it as notes, to look at during a hand?",
        buttons=[[command_button("📒 Keep as notes", f"keep {ticket}"), HELP]],
    )


def exported(pages: Sequence[Page]) -> list[Message]:
    return _as_files(pages, heading="Your notes")


def replaced(pages: Sequence[Page]) -> list[Message]:
    return _as_files(pages, heading="Replaced")


def deleted(pages: Sequence[Page]) -> list[Message]:
    return _as_files(pages, heading="Deleted")


def _as_files(pages: Sequence[Page], *, heading: str) -> list[Message]:
    """A copy of some pages, in as many files as it takes for each to be small enough to return."""
    messages = []
    for number, part in enumerate(in_files(pages, LARGEST_FILE), start=1):
        file = File(name_of_part(EXPORT_NAME, number, extension="md"), write_pages(part).encode())
        size = plural(len(part), "page")
        text = f"{heading}: {size}. Send this file with /notes to bring them back."
        messages.append(message(text, file=file, buttons=[[_NOTES]]))
    return messages


def _page_button(label: str, page_id: int) -> Button:
    return command_button(label, f"leaf {page_id}")


def _sheet_button(label: str, sheet: int) -> Button:
    return command_button(label, f"leaf sheet={sheet}")
