"""`/notes`. Pages are only ever shown in private."""

from bot.call import Call
from bot.handler import Throttling, untyped_handler
from engine.chat.commands import Command
from engine.chat.message import Message
from engine.chat.options import Attachment, Choice, Notation, Option, Verbatim, WholeNumber
from engine.errors import BadInput
from engine.files.decoding import decode
from engine.files.pages import read_pages
from engine.players.notes import views
from engine.players.notes.store import MOST_PAGES, add_pages, delete_pages, pages_of
from engine.wording.phrases import plural


async def _notes(call: Call) -> None:
    values = call.values
    upload = call.finder.file(values["file"]) if "file" in values else call.upload
    if upload and "text" in values:
        raise BadInput("Give text or a file, not both.")
    if call.open_path and "text" in values:
        upload = call.open_path(values["text"])
    if upload:
        await _add(call, decode(await call.patiently(upload.read())), upload.name.casefold())
        return
    if "text" in values:
        # Discord's options and the terminal take one line only.
        await _add(call, values["text"].replace("\\n", "\n"), None)
        return
    pages, number, action = await pages_of(call.store), values.get("page"), values.get("action")
    if "title" in values:
        raise BadInput(
            "A title goes with text or a file.", example=NOTES.command.example(_TITLE, _TEXT)
        )
    if number and number > len(pages):
        raise BadInput(f"You have {plural(len(pages), 'page')} of notes.", example="/notes")
    chosen = list(pages)[number - 1 : number] if number else list(pages)
    if action == "delete" and not number:
        raise BadInput("Say which page, or clear them all.", example="/notes page=1 action=delete")
    if action and pages:
        await _hand_over(call, chosen, delete=action != "export")
    else:
        await _send(call, views.page(pages, chosen[0]) if number else views.contents(pages, 1))


async def _add(call: Call, text: str, source: str | None) -> None:
    # In plain text, a line that starts with # is no heading.
    markdown = source is None or ".md" in source or ".markdown" in source
    pages = read_pages(text, call.values.get("title"), markdown=markdown)
    is_export = (source or "").startswith(views.EXPORT_NAME)
    replaced = await add_pages(call.store, pages, source, by_title=is_export)
    if changed := [page for page in replaced if page not in pages]:
        for copy in views.as_files(changed, "Replaced"):
            await _send(call, copy)
    await _send(call, views.contents(await pages_of(call.store), MOST_PAGES, views.added(pages)))


async def _hand_over(call: Call, ids: list[int], *, delete: bool) -> None:
    """Deleted only once the copy has arrived."""
    pages = await pages_of(call.store)
    for copy in views.as_files(
        [pages[each] for each in ids], "Deleted" if delete else "Your notes"
    ):
        if not await call.send_privately(copy, "notes"):
            return
    if delete:
        await delete_pages(call.store, ids)


async def _send(call: Call, content: Message) -> None:
    await call.send_privately(content, "notes")


async def _leaf(call: Call) -> None:
    pages, key = await pages_of(call.store), call.values.get("id")
    if key in pages and "action" in call.values:
        await _hand_over(call, [key], delete=True)
        pages = await pages_of(call.store)
    view = (
        views.page(pages, key)
        if key in pages
        else views.contents(pages, call.values.get("sheet", 1))
    )
    await (_send(call, view) if call.chat.shared else call.replace(view))


_TITLE = Option("title", "For a new page", Notation("a few words", str), "Indices")
_TEXT = Option(
    "text", "A new page. Give it last; \\n starts a line", Verbatim(), "16 v 10: stand from 0"
)
_OPTIONS = (
    Option("page", "One to open", WholeNumber(1, MOST_PAGES), "2"),
    _TITLE,
    _TEXT,
    Option("file", "New pages: text, Markdown or Pro-Player screens", Attachment(), "notes.md"),
    Option(
        "action",
        "Delete a page, or export or clear all",
        Choice.of(("export", "delete", "clear")),
        "export",
    ),
)
NOTES = untyped_handler(
    Command("notes", "Your own strategy pages", _OPTIONS),
    _notes,
    throttling=Throttling.SENDER_ONLY,
    may_be_linked_to=True,
)
LEAF = untyped_handler(
    Command(
        "leaf",
        "Turn to a page",
        (
            Option("id", "Of a page", WholeNumber(1, 10**15), "1"),
            Option("sheet", "Of the contents", WholeNumber(1, MOST_PAGES), "1"),
            Option("action", "What to do", Choice.of(("delete",)), "delete"),
        ),
    ),
    _leaf,
    throttling=Throttling.NONE,
)
