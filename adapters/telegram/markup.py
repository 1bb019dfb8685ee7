"""Writes a Message's text as Telegram's HTML, and its buttons as an inline keyboard."""

from html import escape

from telegram import InlineKeyboardButton, InlineKeyboardMarkup, WebAppInfo
from telegram.constants import CallbackQueryLimit, KeyboardButtonStyle, MessageLimit

from engine.chat.message import Button, Colour, LinkButton, Message, Row, Span, Style, TypeButton

_BUTTON_STYLES = {
    Colour.PLAIN: None,
    Colour.GREEN: KeyboardButtonStyle.SUCCESS,
    Colour.RED: KeyboardButtonStyle.DANGER,
    Colour.BLUE: KeyboardButtonStyle.PRIMARY,
}


def html(message: Message) -> str:
    return "".join(_span_html(span) for span in message.spans)


def is_within_limit(message: Message) -> bool:
    """Says whether the text fits in one message, or with a picture or a file, in its caption."""
    is_a_caption = message.picture is not None or message.file is not None
    longest = MessageLimit.CAPTION_LENGTH if is_a_caption else MessageLimit.MAX_TEXT_LENGTH
    return _length(message.text) <= longest


def as_toast(text: str) -> str:
    """Returns what fits in a toast, which ends with an ellipsis if that is not all of `text`."""
    longest = CallbackQueryLimit.ANSWER_CALLBACK_QUERY_TEXT_LENGTH
    if _length(text) <= longest:
        return text
    start = text[:longest]
    while _length(start + "…") > longest:
        start = start[:-1]
    return start.rstrip() + "…"


def _length(text: str) -> int:
    """Measures text in UTF-16 units, of which an emoji is two. Markup is not counted."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


def keyboard(message: Message) -> InlineKeyboardMarkup | None:
    """Returns the message's keyboard, or None if it has no button that Telegram shows."""
    rows = [_keyboard_row(row) for row in message.buttons]
    filled_rows = [row for row in rows if row]
    return InlineKeyboardMarkup(filled_rows) if filled_rows else None


def _span_html(span: Span) -> str:
    text = escape(span.text, quote=False)
    match span.style:
        case Style.PLAIN:
            return text
        case Style.BOLD | Style.LARGE:
            return f"<b>{text}</b>"
        case Style.MONO | Style.COMMAND:
            return f"<code>{text}</code>"
        case Style.BLOCK:
            return f"<pre>{text}</pre>"
        case Style.MENTION:
            return f'<a href="tg://user?id={span.user_id}">{text}</a>'


def _keyboard_row(row: Row) -> list[InlineKeyboardButton]:
    buttons = []
    for button in row:
        match button:
            case Button(label, data, colour):
                style = _BUTTON_STYLES[colour]
                buttons.append(InlineKeyboardButton(label, callback_data=data, style=style))
            case LinkButton(label, url, is_the_page=True):
                buttons.append(InlineKeyboardButton(label, web_app=WebAppInfo(url)))
            case LinkButton(label, url):
                buttons.append(InlineKeyboardButton(label, url=url))
            case TypeButton():
                pass  # the bot can read typed messages here, so no text box is needed
    return buttons
