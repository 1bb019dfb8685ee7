"""Writes a Message as Discord's Markdown, buttons and attachment."""

import re
from dataclasses import dataclass
from io import BytesIO

import discord

from adapters.render.encode import Rendered, render
from engine.chat.message import AnyButton, Button, LinkButton, Message, Span, Style, TypeButton
from engine.chat.pictures import Cards, Felt

# This starts the custom id of a TypeButton, which the adapter answers itself with a text box.
TEXT_BOX_PREFIX = "?"
_LONGEST_ALT_TEXT = 1024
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
        content="".join(_markdown(span) for span in message.spans),
        view=_view(message),
        attachment=await _attachment(message),
        alt_text=_alt_text(message),
        mentions=discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    )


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


def _markdown(span: Span) -> str:
    # Nothing can be escaped inside code, so a backtick there becomes its look-alike.
    code = span.text.replace("`", "ˋ")
    match span.style:
        case Style.PLAIN:
            return escape(span.text)
        case Style.BOLD:
            return f"**{escape(span.text)}**"
        case Style.MONO:
            return f"`{code}`"
        case Style.MENTION:
            return f"<@{span.user_id}>"
        case Style.COMMAND:  # Discord writes an option as `name:value`
            return f"`{code.replace('=', ':')}`"
        case Style.BLOCK:
            return f"```\n{code}\n```"


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row_number, row in enumerate(message.buttons):
        for button in row:
            view.add_item(_button(button, row_number))
    # discord.py keeps no stopped view. Presses are routed by their data, which outlives a restart.
    view.stop()
    return view


def _button(button: AnyButton, row: int) -> discord.ui.Button[discord.ui.View]:
    match button:
        case Button(label, data):
            return discord.ui.Button(label=label, custom_id=data, row=row)
        case TypeButton(label, data):
            return discord.ui.Button(label=label, custom_id=TEXT_BOX_PREFIX + data, row=row)
        case LinkButton(label, url):
            return discord.ui.Button(label=label, url=url, row=row)
