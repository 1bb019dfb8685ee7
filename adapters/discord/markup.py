"""A Message in Discord's terms."""

import re
from dataclasses import dataclass
from io import BytesIO

import discord

from adapters.render.encode import Rendered, render
from engine.chat.message import AnyButton, Button, LinkButton, Message, Span, Style, TypeButton
from engine.chat.pictures import Cards, Felt

# Marks the custom id of a TypeButton, which the adapter answers itself with a text box.
TYPE_MARK = "?"
_MARKUP = re.compile(r"[\\*_~|`<>\[\]@]|^[#-]", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Payload:
    content: str
    view: discord.ui.View
    attachment: Rendered | None
    description: str | None
    mentions: discord.AllowedMentions

    def files(self) -> list[discord.File]:
        if self.attachment is None:
            return []
        data = BytesIO(self.attachment.data)
        return [discord.File(data, self.attachment.filename, description=self.description)]


async def payload(message: Message) -> Payload:
    picture, file = message.picture, message.file
    attachment = Rendered(file.data, file.name) if file else None
    pinged = [discord.Object(int(user_id)) for user_id in message.mentions]
    return Payload(
        "".join(map(_markdown, message.spans)),
        _view(message),
        await render(picture) if picture else attachment,
        str(picture)[:1024] if isinstance(picture, Cards | Felt) else None,  # for screen readers
        discord.AllowedMentions(everyone=False, roles=False, users=pinged or False),
    )


def escape(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", text)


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
        case Style.COMMAND:
            return f"`{code.replace('=', ':')}`"
        case Style.BLOCK:
            return f"```\n{code}\n```"


def _view(message: Message) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(message.buttons):
        for button in row:
            view.add_item(_button(button, number))
    # discord.py keeps no stopped view. Presses are routed by their data, which outlives a restart.
    view.stop()
    return view


def _button(button: AnyButton, row: int) -> discord.ui.Button[discord.ui.View]:
    match button:
        case Button(label, data):
            return discord.ui.Button(label=label, custom_id=data, row=row)
        case TypeButton(label, data):
            return discord.ui.Button(label=label, custom_id=TYPE_MARK + data, row=row)
        case LinkButton(label, url):
            return discord.ui.Button(label=label, url=url, row=row)
