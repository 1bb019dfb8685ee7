"""A Message in Telegram's terms."""

from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup

from engine.chat.message import Button, LinkButton, Message, Row, Style

_TAGS = {Style.BOLD: "b", Style.MONO: "code", Style.COMMAND: "code", Style.BLOCK: "pre"}


def html(message: Message) -> str:
    parts = []
    for span in message.spans:
        text, tag = escape(span.text, quote=False), _TAGS.get(span.style)
        if span.style is Style.MENTION:
            text = f'<a href="tg://user?id={span.user_id}">{text}</a>'
        parts.append(f"<{tag}>{text}</{tag}>" if tag else text)
    return "".join(parts)


def keyboard(message: Message) -> InlineKeyboardMarkup | None:
    rows = [keys for row in message.buttons if (keys := _keys(row))]
    return InlineKeyboardMarkup(rows) if rows else None


def _keys(row: Row) -> list[InlineKeyboardButton]:
    keys = []
    for button in row:
        match button:
            case Button(label, data):
                keys.append(InlineKeyboardButton(label, callback_data=data))
            case LinkButton(label, url):
                keys.append(InlineKeyboardButton(label, url=url))
    return keys
