"""Writes a Message as Discord's Markdown, buttons and attachment."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby

import discord

from adapters.render.encode import Rendered, render
from engine.chat.felt import Felt
from engine.chat.message import (
    AnyButton,
    Button,
    Colour,
    LinkButton,
    Message,
    Span,
    Style,
    TypeButton,
)
from engine.chat.pictures import Cards

# This starts the custom id of a TypeButton, which the adapter answers itself with a text box.
TEXT_BOX_PREFIX = "?"
_LONGEST_CONTENT = 2000
_LONGEST_ALT_TEXT = 1024
_MARKS_AROUND = {Style.BOLD: "**", Style.MONO: "`", Style.COMMAND: "`"}
_BUTTON_STYLES = {
    Colour.PLAIN: discord.ButtonStyle.secondary,
    Colour.GREEN: discord.ButtonStyle.success,
    Colour.RED: discord.ButtonStyle.danger,
    Colour.BLUE: discord.ButtonStyle.primary,
}
# These characters mean something to Discord anywhere; `#` and `-` do at the start of a line.
_SPECIAL_CHARACTER = re.compile(r"[\\*_~|`<>\[\]@]|^[#-]", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Payload:
    """A message in the parts that discord.py sends."""

    content: str
    view: discord.ui.View  # the buttons
    attachment: Rendered | None
    alt_text: str | None
    mentions: discord.AllowedMentions

    def files(self) -> list[discord.File]:
        """Returns the attachment as a new file each time, since sending one uses it up."""
        if self.attachment is None:
            return []
        data = BytesIO(self.attachment.data)
        return [discord.File(data, self.attachment.filename, description=self.alt_text)]


async def to_payload(message: Message) -> Payload:
    """Converts a message, drawing its picture if it has one. Only its mentions may ping."""
    pinged = [discord.Object(int(user_id)) for user_id in message.mentions]
    return Payload(
        content=markdown(message.spans),
        view=_view(message),
        attachment=await _attachment(message),
        alt_text=_alt_text(message),
        mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    )


def is_within_limit(message: Message) -> bool:
    """Says whether the text fits in one message. Discord counts its markup too."""
    return len(markdown(message.spans)) <= _LONGEST_CONTENT


def escape(text: str) -> str:
    """Puts a backslash before each character that Discord would read as markup."""
    return _SPECIAL_CHARACTER.sub(r"\\\g<0>", text)


async def _attachment(message: Message) -> Rendered | None:
    if message.picture:
        return await render(message.picture)
    if message.file:
        return Rendered(message.file.data, message.file.name)
    return None


def _alt_text(message: Message) -> str | None:
    """Describes a picture of cards for screen readers."""
    if isinstance(message.picture, Cards | Felt):
        return str(message.picture)[:_LONGEST_ALT_TEXT]
    return None


def markdown(spans: Iterable[Span]) -> str:
    """Writes spans as Markdown.

    Spans that touch and have the same marks share one pair, since Discord misreads `**a****b**`.
    """
    parts = []
    filled = (span for span in spans if span.text)
    for marks, touching in groupby(filled, key=lambda span: _MARKS_AROUND.get(span.style, "")):
        parts += [marks, *(_within_marks(span) for span in touching), marks]
    return "".join(parts)


def _within_marks(span: Span) -> str:
    # Nothing can be escaped inside code, so a backtick there becomes its look-alike.
    code = span.text.replace("`", "ˋ")
    match span.style:
        case Style.PLAIN | Style.BOLD:
            return escape(span.text)
        case Style.LARGE:
            return _as_headings(span.text.splitlines())
        case Style.MONO:
            return code
        case Style.MENTION:
            return f"<@{span.user_id}>"
        case Style.COMMAND:  # Discord writes an option as `name:value`
            return code.replace("=", ":")
        case Style.BLOCK:
            return f"```\n{code}\n```"


def _as_headings(lines: list[str]) -> str:
    """One line is set as large as can be. Several are a size smaller, to fit a phone."""
    mark = "#" if len(lines) == 1 else "##"
    return "\n".join(f"{mark} {escape(line)}" for line in lines)


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    ids_used = set()
    for row_number, row in enumerate(message.buttons):
        for button in row:
            item = _button(button, row_number)
            # Discord refuses a message that repeats an id. The second button would do the same.
            if item.custom_id is None or item.custom_id not in ids_used:
                ids_used.add(item.custom_id)
                view.add_item(item)
    # discord.py keeps no stopped view. Presses are routed by their data, which outlives a restart.
    view.stop()
    return view


def _button(button: AnyButton, row: int) -> discord.ui.Button[discord.ui.View]:
    match button:
        case Button(label, data, colour):
            style = _BUTTON_STYLES[colour]
            return discord.ui.Button(label=label, custom_id=data, style=style, row=row)
        case TypeButton(label, data):
            return discord.ui.Button(label=label, custom_id=TEXT_BOX_PREFIX + data, row=row)
        case LinkButton(label, url):
            return discord.ui.Button(label=label, url=url, row=row)
