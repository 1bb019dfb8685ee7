import pytest

from engine.errors import BadInput
from engine.files.pages import Page
from engine.players.notes.notebook import Addition, NotesAction, pages_meant, sheet_of
from engine.players.notes.store import add_pages, delete_pages, pages_of

HARD = Page("Hard", "16 v 10")
SOFT = Page("Soft", "A,7 v 2")
NOTEBOOK = {7: HARD, 9: SOFT}


async def pages_in(store):
    return list((await pages_of(store)).values())


def test_a_number_means_a_place_and_no_number_means_every_page():
    assert pages_meant(NOTEBOOK, 2, NotesAction.DELETE) == {9: SOFT}
    assert pages_meant(NOTEBOOK, None, NotesAction.CLEAR) == NOTEBOOK


@pytest.mark.parametrize(("number", "action"), [(3, None), (None, NotesAction.DELETE)])
def test_a_page_past_the_end_or_a_delete_of_no_page_is_refused(number, action):
    with pytest.raises(BadInput):
        pages_meant(NOTEBOOK, number, action)


def test_a_sheet_of_the_contents_lists_fifteen_pages():
    assert [sheet_of(number) for number in (1, 15, 16, 300)] == [1, 1, 2, 20]


async def test_a_file_replaces_its_own_pages_and_typed_pages_replace_none(store):
    await add_pages(store, Addition([HARD]))
    assert await add_pages(store, Addition([HARD])) == []
    await add_pages(store, Addition([SOFT, HARD], source="chart.md"))
    again = Addition([SOFT], source="chart.md")
    replaced = await add_pages(store, again)
    assert replaced == [SOFT, HARD]
    assert again.lost_from(replaced) == [HARD]
    assert await pages_in(store) == [HARD, HARD, SOFT]


async def test_an_export_replaces_the_pages_that_have_its_titles(store):
    await add_pages(store, Addition([HARD, SOFT]))
    export = Addition.from_file("Truecount-Notes (1).md", [Page("Hard", "edited")])
    assert await add_pages(store, export) == [HARD]
    assert await pages_in(store) == [SOFT, Page("Hard", "edited")]


async def test_three_hundred_pages_are_kept_and_a_file_that_would_pass_that_changes_nothing(store):
    await add_pages(store, Addition([HARD] * 299))
    await add_pages(store, Addition([SOFT], source="soft.md"))
    with pytest.raises(BadInput):
        await add_pages(store, Addition([HARD, HARD], source="soft.md"))
    assert await pages_in(store) == [HARD] * 299 + [SOFT]
    await delete_pages(store, range(1, 300))
    assert await pages_in(store) == [SOFT]
