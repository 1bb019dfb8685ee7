from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.errors import BadInput
from engine.files.decoding import decode
from engine.files.jobs import NotesFileJob, TypedNotesJob
from engine.files.pages import Page, in_files, read_pages, write_pages


def pages_in(name, text):
    return NotesFileJob(name, text.encode()).read()


def lines_in(name, text):
    [page] = pages_in(name, text)
    return page.body.split("\n")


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
        # In UTF-16, both √ and К hold the byte with which DOS ends a file.
        ("Count √ Книга", "utf-16"),
        ("Count √ Книга", "utf-16-le"),
        ("Count √ Книга", "utf-16-be"),
        ("Notes from the café", "cp1252"),
        ("Però 16 è una mano perdente, sarà così", "cp1252"),
        ("Stand at \x011F+½ or ±1", "cp437"),  # a colour mark makes it a screen
        ("A screen saved again: \x011F≥0", "utf-8"),
        pytest.param("16 stand\n" * 28_000 + "≥0", "utf-8", id="a sign at the very end"),
    ],
)
def test_text_in_any_usual_encoding(text, page):
    assert decode(text.encode(page)) == text


@pytest.mark.parametrize(
    "data",
    [
        b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR",
        b"%PDF-1.4\n1 0 obj",
        b"{\\rtf1 hit}",
        b"PK\3\4\x14\0\0\0\x08",
    ],
)
def test_a_picture_or_a_document_is_no_text(data):
    with pytest.raises(BadInput, match="no text file"):
        decode(data)


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
def test_blank_lines_are_kept_with_any_line_ends(line_end):
    lines = ["hard", "", "soft", "", "", "pairs"]
    assert lines_in("a.txt", line_end.join(lines)) == lines


def test_text_copied_from_a_web_page_or_a_terminal_reads_as_plain_text():
    assert (
        lines_in("a.txt", "always\xa0split\xa0" * 6)
        == ["always split always split always split"] * 2
    )
    assert lines_in("a.txt", "16 \x1b[1;32mstand\x1b[0m") == ["16 stand"]


def test_typed_text_can_start_a_line():
    assert TypedNotesJob(r"hit\nstand", title="Mine").read() == [Page("Mine", "hit\nstand")]


@pytest.mark.parametrize(
    ("name", "page_count"),
    [
        *((name, 2) for name in ("A.MD", "a.markdown", "a.md.txt", "a (1).md", "a.md (1)")),
        *((name, 1) for name in ("a.txt", "dr.mdavis.txt", "a.md.notes.txt", "a.mdb", "md")),
    ],
)
def test_headings_start_pages_only_in_markdown(name, page_count):
    assert len(pages_in(name, "# Hard\nhit\n# Soft\nstand")) == page_count


def test_a_heading_that_is_too_long_for_a_title_stays_on_its_page():
    heading = "When to surrender against a ten or an ace"
    assert read_pages(f"# {heading}\n16") == [
        Page("When to surrender against a ten…", f"{heading}\n16")
    ]


def test_a_long_cell_wraps_within_its_column():
    table = (
        "| Hand | Why | Play |\n|---|---|---|\n"
        "| 16 v T | The dealer makes a hand three times in four | hit |\n| 12 v 4 | Close | stand |"
    )
    assert lines_in("a.md", table) == [
        "Hand   Why                       Play",
        "16 v T The dealer makes a hand   hit",
        "       three times in four",
        "12 v 4 Close                     stand",
    ]


def test_a_table_keeps_every_cell_and_ends_at_the_first_line_that_is_no_row():
    table = "a | b\n--|--\nH\\|S | 2 | extra\n|| 3\nThat is all."
    assert lines_in("a.md", table) == ["a   b", "H|S 2 extra", "    3", "That is all."]


def test_an_emoji_takes_two_places_in_its_column():
    assert lines_in("a.csv", "ok,hand\n✅,16\nn,12") == ["ok hand", "✅ 16", "n  12"]


@pytest.mark.parametrize(
    "text",
    [
        'Hand,2,3\n"A,7",S,Ds\n16,S,S\n',
        'Hand, 2, 3\r\n"A,7", S, Ds\r\n16, S, S',
        "Hand;2;3\rA,7;S;Ds\r16;S;S\r",
        '"Hand";"2";"3"\n"A,7";"S";"Ds"\n"16";"S";"S"\n',
        "sep=;\nHand;2;3;;\nA,7;S;Ds;;\n16;S;S;;\n;;;;\n",
        "Hand\t2\t3\nA,7\tS\tDs\n16\tS\tS\n",
        ',,,\n,Hand,2,3\n,"A,7",S,Ds\n,16,S,S\n',
    ],
)
def test_a_chart_is_aligned_however_a_spreadsheet_saved_it(text):
    assert lines_in("a.csv", text) == ["Hand 2 3", "A,7  S Ds", "16   S S"]


def test_a_caption_above_a_chart_is_its_title():
    assert pages_in("a.csv", "Hard totals,,\n,,\nHand,2,3\n16,S,S") == [
        Page("Hard totals", "Hard totals\n\nHand 2 3\n16   S S")
    ]


def test_spaces_around_a_quoted_cell_are_passed_over():
    typed = pages_in("a.csv", 'Hand  , 2\n"A,7" , "S" \n')
    assert typed == pages_in("a.csv", 'Hand,2\n"A,7",S\n')


def test_a_quote_that_is_left_open_is_named():
    with pytest.raises(BadInput, match="Line 2: A cell starts with a quote"):
        pages_in("a.csv", 'Hand,2\n"A,7,S\n16,S\n')


@pytest.mark.parametrize(
    ("name", "header", "row"),
    [("a.md", "| Hand | Why |\n|-|-|", "| {} | {} |"), ("a.csv", "Hand,Why", "{},{}")],
)
def test_a_table_that_runs_on_repeats_its_header_and_splits_no_row(name, header, row):
    why = "The dealer makes a hand three times in four"
    pages = pages_in(name, "\n".join([header, *(row.format(n, why) for n in range(100))]))
    assert len(pages) == 4
    rows = []
    for page in pages:
        first_line, *lines = page.body.split("\n")
        assert first_line == "Hand Why"
        rows += zip(lines[::2], lines[1::2], strict=True)
    assert rows == [
        (f"{n:<4} The dealer makes a hand three", "     times in four") for n in range(100)
    ]


@pytest.mark.parametrize(
    ("name", "text", "complaint"),
    [
        ("a.md", "a|b\n" + "-" * 32_000 + "|x", "Line 2: It has 32,002 characters"),
        ("a.txt", "\n" * 50_001, "has 50,001 lines, and I read up to 50,000"),
        ("a.csv", ",".join("x" * 51), "has 51 columns, and I lay out up to 50"),
        ("a.md", "# a\n" * 301, "more than the 300 pages"),
    ],
    ids=["line", "lines", "columns", "pages"],
)
def test_notes_past_a_limit_are_refused_with_that_limit(name, text, complaint):
    with pytest.raises(BadInput, match=complaint):
        pages_in(name, text)


def test_an_export_brings_back_titles_and_bodies_that_look_like_markdown():
    pages = [
        Page("Index #", "````\n# no heading\n````"),
        Page("When to surrender against a ten… (2)", "a | b\n--|--"),
    ]
    assert pages_in("a.md", write_pages(pages)) == pages


def test_an_export_of_very_many_lines_is_in_files_that_can_be_sent_back():
    pages = [Page("Plays", "\n".join("H" * 800))] * 100
    files = [write_pages(part) for part in in_files(pages, largest=256 * 1024)]
    assert [page for text in files for page in pages_in("a.md", text)] == pages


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
    if pages:
        assert [page.body for page in read_pages(write_pages(pages))] == [p.body for p in pages]
