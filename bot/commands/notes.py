"""`/notes`, and the buttons that leaf through them. Pages are only ever shown in private."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from cachetools import LRUCache

from bot.call import Call
from bot.handler import Handler, Throttling
from engine.chat.message import Message
from engine.chat.options import (
    Attachment,
    Choice,
    Notation,
    Option,
    Options,
    Verbatim,
    WholeNumber,
    option,
    shared_option,
)
from engine.chat.uploads import Upload
from engine.errors import BadInput
from engine.files.jobs import NotesFileJob, TypedNotesJob
from engine.files.pages import MOST_PAGES
from engine.players.notes import views
from engine.players.notes.notebook import Addition, Notebook, NotesAction, pages_meant
from engine.players.notes.store import add_pages, delete_pages, pages_of

_HIGHEST_ID = 10**15
_NO_PAGE = 0  # no page has this id
_HIGHEST_TICKET = 10**12
_MOST_OFFERS = 1000
_NAME_OF_A_FILE = re.compile(r"(?i)(?!https?:)\S+\.(md|markdown|csv|tsv|txt)")

# The files that a button can keep as notes, by their sender's platform and id, and the button's
# ticket. An upload holds only the way to fetch a file, and not its contents.
_offered: LRUCache[tuple[str, str, int], Upload] = LRUCache(_MOST_OFFERS)

_TITLE = Option("title", "For a new page", Notation("a few words", str), example="Indices")
_TEXT = Option(
    "text",
    "A new page. Give it last; \\n starts a line",
    Verbatim(),
    example="16 v 10: stand from 0",
)


@dataclass(frozen=True, slots=True)
class NotesOptions(Options):
    """Pages to add, or what to do with those that there are. With none, the contents are shown."""

    page: int | None = option("One to open", WholeNumber(1, MOST_PAGES), example="2")
    title: str | None = shared_option(_TITLE)
    text: str | None = shared_option(_TEXT)
    file: str | None = option(
        "New pages: text, Markdown, CSV or Pro-Player screens", Attachment(), example="notes.md"
    )
    action: NotesAction | None = option(
        "Delete a page, or export or clear all", Choice.of(NotesAction), example="export"
    )


@dataclass(frozen=True, slots=True)
class LeafOptions(Options):
    """The page that a button opens or deletes, or else the sheet of the contents that it opens."""

    page_id: int = option(
        "Of a page", WholeNumber(1, _HIGHEST_ID), example="1", default=_NO_PAGE, name="id"
    )
    sheet: int = option("Of the contents", WholeNumber(1, MOST_PAGES), example="1", default=1)
    action: NotesAction | None = option(
        "What to do", Choice.of([NotesAction.DELETE]), example="delete"
    )


@dataclass(frozen=True, slots=True)
class KeepOptions(Options):
    """The file that a button keeps as notes."""

    ticket: int = option("Of a file", WholeNumber(0, _HIGHEST_TICKET), example="1", default=0)


async def offer_to_keep(call: Call, upload: Upload, complaint: BadInput) -> None:
    """Says why another command could not use a file, and offers to keep it as notes."""
    ticket = call.services.random.randint(1, _HIGHEST_TICKET)
    _offered[call.user.platform, call.user.id, ticket] = upload
    await call.chat.send(views.offer_to_keep(complaint.sentence, ticket, call.name_tag))


async def _keep(call: Call, options: KeepOptions) -> None:
    upload = _offered.get((call.user.platform, call.user.id, options.ticket))
    if upload is None:
        raise BadInput("That file is someone else's, or I no longer have it. Send it with /notes.")
    await _add(call, await call.patiently(_read_file(call, upload, title=None)))


async def _notes(call: Call, options: NotesOptions) -> None:
    if upload := _file_given(call, options):
        await _add(call, await call.patiently(_read_file(call, upload, title=options.title)))
    elif options.text is not None:
        job = TypedNotesJob(options.text, options.title)
        await _add(call, Addition(await call.patiently(call.services.compute.run(job))))
    elif options.title is not None:
        example = NOTES.command.example(_TITLE, _TEXT)
        raise BadInput("A title goes with text or a file.", example=example)
    else:
        await _show_or_hand_over(call, options)


async def _leaf(call: Call, options: LeafOptions) -> None:
    page_id = options.page_id
    notebook = await pages_of(call.store)
    if page_id in notebook and options.action is NotesAction.DELETE:
        await _delete(call, {page_id: notebook[page_id]})
        notebook = await pages_of(call.store)
    if page_id in notebook:
        view = views.one_page(notebook, page_id)
    else:
        view = views.contents(notebook, options.sheet)
    if call.chat.shared:
        await _send(call, view)
    else:
        await call.replace(view)


def _file_given(call: Call, options: NotesOptions) -> Upload | None:
    """The file that came with the command. In a terminal, text that is a path names one too."""
    upload = call.upload if options.file is None else call.finder.file(options.file)
    if options.text is None:
        return upload
    if upload:
        raise BadInput("Give text or a file, not both.")
    if not call.open_path:
        return None
    if _NAME_OF_A_FILE.fullmatch(options.text):
        return call.finder.file(options.text)  # so that a mistyped one is not saved as a page
    return call.open_path(options.text)


async def _read_file(call: Call, upload: Upload, *, title: str | None) -> Addition:
    job = NotesFileJob(upload.name, await upload.read(), title)
    return Addition.from_file(upload.name, await call.services.compute.run(job))


async def _add(call: Call, addition: Addition) -> None:
    replaced = await add_pages(call.store, addition)
    if lost := addition.lost_from(replaced):
        for copy in views.replaced(lost):
            await _send(call, copy)
    await _send(call, views.added(addition.pages, await pages_of(call.store)))


async def _show_or_hand_over(call: Call, options: NotesOptions) -> None:
    notebook = await pages_of(call.store)
    chosen = pages_meant(notebook, options.page, options.action)
    if chosen and options.action is NotesAction.EXPORT:
        await _send_all(call, views.exported(list(chosen.values())))
    elif chosen and options.action in (NotesAction.DELETE, NotesAction.CLEAR):
        await _delete(call, chosen)
    elif options.page is not None:
        [page_id] = chosen
        await _send(call, views.one_page(notebook, page_id))
    else:
        await _send(call, views.contents(notebook))


async def _delete(call: Call, chosen: Notebook) -> None:
    """Sends a copy of these pages, and deletes them only once it has arrived."""
    if await _send_all(call, views.deleted(list(chosen.values()))):
        await delete_pages(call.store, chosen.keys())


async def _send_all(call: Call, messages: Iterable[Message]) -> bool:
    """Sends messages in private until one cannot be sent, and returns whether all were."""
    for content in messages:
        if not await _send(call, content):
            return False
    return True


async def _send(call: Call, content: Message) -> bool:
    return await call.send_privately(content, link_code=NOTES.name)


NOTES = Handler(
    name="notes",
    summary="Your own strategy pages",
    options=NotesOptions,
    run=_notes,
    throttling=Throttling.SENDER_ONLY,
    may_be_linked_to=True,
)
KEEP = Handler(
    name="keep",
    summary="Keep a file as notes",
    options=KeepOptions,
    run=_keep,
    throttling=Throttling.SENDER_ONLY,
)
LEAF = Handler(
    name="leaf",
    summary="Turn to a page",
    options=LeafOptions,
    run=_leaf,
    throttling=Throttling.NONE,
)
