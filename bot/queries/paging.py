"""Reads one page of a person's stored runs or plans."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from engine.errors import BadInput

T = TypeVar("T")

_PAGE_LENGTH = 6


async def page_of(
    latest: Callable[[int, int], Awaitable[list[T]]], page: int, *, command: str
) -> tuple[list[T], bool]:
    """Returns a page of what a command lists, and whether another follows. Raises BadInput.

    `latest` is given how many to read, and how many to skip first.
    """
    # One too many tells whether there is another page.
    found = await latest(_PAGE_LENGTH + 1, (page - 1) * _PAGE_LENGTH)
    if page > 1 and not found:
        raise BadInput(f"Your {command} end before page {page}.", example=f"/{command}")
    return found[:_PAGE_LENGTH], len(found) > _PAGE_LENGTH
