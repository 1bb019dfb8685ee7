"""Copes with a group whose admins have switched off photos, GIFs or files."""

from dataclasses import replace
from enum import Enum

from cachetools import LRUCache, TTLCache

from engine.chat.clock import now
from engine.chat.message import Message, Span, block, large, message
from engine.chat.pictures import Cards, Clip
from engine.chat.port import Gone, Handle

_MOST_KEPT = 10_000
_SECONDS_UNTIL_TRIED_AGAIN = 600
# Telegram words the refusal in either way.
_REFUSALS = ("not enough rights to send", "chat_send_")


class Media(Enum):
    """What a group can switch off, by its name in the group's permissions."""

    PHOTOS = "Photos"
    GIFS = "Stickers & GIFs"
    FILES = "Files"


_INSTEAD = {
    Media.PHOTOS: "Pictures are switched off in this group, so I'll use text.",
    Media.GIFS: "GIFs are switched off in this group, so cards will come live and not as clips.",
    Media.FILES: "Files are switched off in this group, so ask me for those in private.",
}
_NO_FILE = Span("\n(I can't attach the file here.)")


class Rights:
    """Remembers what each group has refused. It tries again in time, since admins can relent."""

    def __init__(self) -> None:
        self._refused: TTLCache[tuple[int, Media], bool] = TTLCache(
            _MOST_KEPT, ttl=_SECONDS_UNTIL_TRIED_AGAIN, timer=now
        )
        self._explained: LRUCache[tuple[int, Media], bool] = LRUCache(_MOST_KEPT)
        self._sent_as_text: LRUCache[Handle, bool] = LRUCache(_MOST_KEPT)

    def allows(self, chat_id: int, media: Media) -> bool:
        return (chat_id, media) not in self._refused

    def was_explained(self, chat_id: int, media: Media) -> bool:
        return (chat_id, media) in self._explained

    def note_refusal(self, chat_id: int, media: Media) -> None:
        """Records a refusal, of which the group has been told."""
        self._refused[chat_id, media] = True
        self._explained[chat_id, media] = True

    def note_sent_as_text(self, handle: Handle) -> None:
        self._sent_as_text[handle] = True

    def was_sent_as_text(self, handle: Handle) -> bool:
        """Says whether a message lost its picture, so that its edits must lose theirs."""
        return handle in self._sent_as_text


def media_of(content: Message) -> Media | None:
    if content.file:
        return Media.FILES
    if isinstance(content.picture, Clip):
        return Media.GIFS
    return Media.PHOTOS if content.picture else None


def explanation_of(media: Media) -> Message:
    return message(
        _INSTEAD[media], f"An admin can allow “{media.value}” in the group's permissions."
    )


def is_for_lack_of_rights(error: Gone) -> bool:
    return any(words in str(error).casefold() for words in _REFUSALS)


def as_text(content: Message) -> Message:
    """Returns the message with its picture written out, or with a note in place of its file."""
    if content.file:
        return replace(content, spans=(*content.spans, _NO_FILE), file=None)
    written = str(content.picture or "")
    if not written:
        return replace(content, picture=None)
    is_a_frame = isinstance(content.picture, Cards)
    stand_in = large(written) if is_a_frame else block(written.splitlines())
    return replace(content, spans=(*content.spans, Span("\n"), stand_in), picture=None)
