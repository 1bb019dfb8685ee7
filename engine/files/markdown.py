"""Reads the three things in Markdown that shape a page: headings, fences and tables.

All else is shown as it was typed. The parser's other rules are off, so nothing in a file nests.
"""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_block.table import escapedSplit, getLine
from markdown_it.rules_block.table import table as starts_a_table
from markdown_it.token import Token

from engine.files import layout
from engine.files.layout import Block, Section

_PAGE_HEADING = re.compile(r" {0,3}#{1,3} ")  # a deeper heading stays on its page
_HEADER_AND_RULE = 2  # the lines that open a table


def read_sections(lines: Sequence[str]) -> Iterator[Section]:
    """Cuts Markdown at its headings, and lays out what stands under each."""
    heading = None
    blocks: list[Block] = []
    first_unread = 0
    tokens = _PARSER.parse("\n".join(lines) + "\n")
    for place, token in enumerate(tokens):
        if token.map is None or token.type not in ("heading_open", "fence", "table"):
            continue
        start, end = token.map
        blocks += layout.prose(lines[first_unread:start])
        first_unread = end
        if token.type == "fence":
            blocks += _fenced(token)
        elif token.type == "table":
            header, _, *rows = lines[start:end]
            blocks += layout.table([_cells(row) for row in [header, *rows]])
        elif _PAGE_HEADING.match(lines[start]):
            yield Section(heading, blocks)
            heading = tokens[place + 1].content
            blocks = []
        else:
            blocks += layout.prose(lines[start:end])
    yield Section(heading, blocks + layout.prose(lines[first_unread:]))


def _fenced(fence: Token) -> list[Block]:
    return layout.verbatim(fence.content.splitlines())


def _cells(row: str) -> list[str]:
    """Splits a row at its pipes. One at its end leaves an empty cell, which takes no room."""
    return [cell.strip() for cell in escapedSplit(row.strip().removeprefix("|"))]


def _table_as_one_token(state: StateBlock, start: int, limit: int, silent: bool) -> bool:
    """A rule for the parser, which marks a table's lines and leaves their cells to `_cells`.

    The parser's own rule drops any cell beyond the header's last. It also fills up short rows with
    tokens, of which a small file can ask for millions.
    """
    if not starts_a_table(state, start, limit, silent=True):
        return False
    if not silent:
        end = start + _HEADER_AND_RULE
        while end < limit and _is_a_row(state, end):
            end += 1
        state.push("table", "table", 0).map = [start, end]
        state.line = end
    return True


def _is_a_row(state: StateBlock, number: int) -> bool:
    line = getLine(state, number)
    return "|" in line and not _PAGE_HEADING.match(line)


_PARSER = MarkdownIt("zero").enable(["heading", "fence", "table"]).disable("inline")
_PARSER.block.ruler.at("table", _table_as_one_token, {"alt": ["paragraph"]})
