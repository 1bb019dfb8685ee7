"""The project's Markdown pages, read as GitHub shows them: their code, links and anchors."""

import re
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]


class Page:
    """One Markdown page."""

    def __init__(self, path):
        self.path = path
        self._blocks = MarkdownIt("commonmark").enable("table").parse(path.read_text("utf-8"))
        self._inlines = [inline for block in self._blocks for inline in block.children or ()]

    @property
    def code(self):
        """Each piece of code in a sentence or a table, and each line of a fenced block."""
        pieces = [inline.content for inline in self._inlines if inline.type == "code_inline"]
        for block in self._blocks:
            if block.type == "fence":
                pieces += block.content.splitlines()
        return pieces

    @property
    def links(self):
        """The address of each link and picture."""
        addresses = []
        for token in [*self._blocks, *self._inlines]:
            if token.type == "link_open":
                addresses.append(token.attrs["href"])
            elif token.type == "image":
                addresses.append(token.attrs["src"])
            elif token.type in ("html_block", "html_inline"):
                addresses += re.findall(r'(?:src|href)="([^"]*)"', token.content)
        return [unquote(address) for address in addresses]

    @property
    def anchors(self):
        """The anchor of each heading: in lower case, without punctuation, and with hyphens."""
        anchors = []
        for position, block in enumerate(self._blocks):
            if block.type == "heading_open":
                heading = "".join(part.content for part in self._blocks[position + 1].children)
                anchors.append(re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-"))
        return anchors
