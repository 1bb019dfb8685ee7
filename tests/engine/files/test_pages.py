from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadInput
from engine.files.decoding import decode
from engine.files.pages import Page, read_pages, write_pages


def test_old_screens_lose_their_colour_marks_and_keep_their_columns():
    first = "╔═ HARD ═╗\r\n 16 \x0fS\x011F \x0fH\x014E ≥0\r\n 15 S H \x06"
    data = (first + "\f\f  SOFT\r\n 18 S").encode("cp437") + b"\f\x1a"
    assert read_pages(decode(data)) == [
        Page("HARD", "╔═ HARD ═╗\n 16 S H ≥0\n 15 S H ♠"),
        Page("SOFT", "  SOFT\n 18 S"),
    ]


@pytest.mark.parametrize(
    ("text", "page"),
    [
        ("┌──┬──┐\n│16│ S│\n└──┴──┘", "cp437"),
        ("16 v T: ≥0 stand, ±1", "cp437"),
        ("Don’t split 10s – “ever”…", "cp1252"),
        ("\fJosé’s page – two", "cp1252"),
        ("Stand at +½ or ±1", "cp1252"),
        ("Stand at +½ or ±1", "cp437"),
        ("16 v T: ≥0 ♠", "utf-16-le"),
    ],
)
def test_text_in_any_usual_encoding(text, page):
    assert decode(text.encode(page)) == text


def test_markdown_is_paged_by_heading_and_its_tables_are_aligned():
    table = "| hand | play |\n|-|-|\n| 16 v 10 | stand |"
    text = f"intro\n# Hard\n{table}\n## Soft ##\n```\n# kept\na\tb\n```"
    assert read_pages(text) == [
        Page("intro", "intro"),
        Page("Hard", "hand    play\n16 v 10 stand"),
        Page("Soft", "# kept\na       b"),
    ]


@settings(max_examples=200)
@given(
    st.lists(
        st.sampled_from([*"\n\n\f\t |-#`ab𝐀\u202e", "# ", "x" * 150, "word " * 90]), max_size=150
    )
)
def test_any_text_gives_pages_that_fit_and_lose_no_letter(parts):
    text = "".join(parts).replace("```", "")
    try:
        pages = read_pages(text)
    except BadInput:
        pages = []
    assert all(0 < len(page.body.encode("utf-16-le")) <= 3200 for page in pages)
    body = "\n".join(line for line in text.split("\n") if "#" not in line)
    assert Counter(filter(str.isalpha, body)) <= Counter("".join(page.body for page in pages))
    assert not any("\u202e" in page.title + page.body for page in pages)
    if pages and "```" not in "".join(page.body for page in pages):
        assert [page.body for page in read_pages(write_pages(pages))] == [p.body for p in pages]
