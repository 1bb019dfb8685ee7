"""The rules of a player's notes: what is added, how much is kept, and how it is leafed through."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.errors import BadInput
from engine.files.pages import MOST_PAGES, Page
from engine.wording.phrases import plural

TITLES_A_SHEET = 15  # the contents are shown one sheet at a time
EXPORT_NAME = "truecount-notes"

# A player's pages in order, by their ids. A page's id lasts, while its number is just its place.
Notebook = Mapping[int, Page]


class NotesAction(StrEnum):
    """What can be done with pages, besides reading them."""

    EXPORT = "export"
    DELETE = "delete"
    CLEAR = "clear"


@dataclass(frozen=True, slots=True)
class Addition:
    """New pages, and the name of the file that they came from, if they were not typed.

    They replace the pages that came from a file of the same name. An export's pages replace those
    with the same titles instead, since they came from anywhere.
    """

    pages: Sequence[Page]
    source: str | None = None

    @classmethod
    def from_file(cls, name: str, pages: Sequence[Page]) -> "Addition":
        """The pages of a file, whose name is the same in any letter case."""
        return cls(pages, source=name.casefold())

    @property
    def is_export(self) -> bool:
        return self.source is not None and self.source.startswith(EXPORT_NAME)

    def lost_from(self, replaced: Sequence[Page]) -> list[Page]:
        """Those of the replaced pages that the new ones do not bring back as they were."""
        return [page for page in replaced if page not in self.pages]


def check_page_limit(page_count: int) -> None:
    """Raises BadInput if a player may not have this many pages."""
    if page_count > MOST_PAGES:
        raise BadInput(f"That would make {page_count} pages, and I keep {MOST_PAGES}.")


def pages_meant(notebook: Notebook, number: int | None, action: NotesAction | None) -> Notebook:
    """The page with this number, or all of them if none is given. Raises BadInput."""
    if number is None:
        if action is NotesAction.DELETE:
            raise BadInput(
                "Say which page, or clear them all.", example="/notes page=1 action=delete"
            )
        return notebook
    if number > len(notebook):
        raise BadInput(f"You have {plural(len(notebook), 'page')} of notes.", example="/notes")
    page_id = list(notebook)[number - 1]
    return {page_id: notebook[page_id]}


def sheet_of(number: int) -> int:
    """The sheet of the contents that lists the page with this number."""
    return math.ceil(number / TITLES_A_SHEET)


def last_sheet(notebook: Notebook) -> int:
    return sheet_of(len(notebook))
