"""What a page may send over its socket. Anything else closes the socket."""

from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, ConfigDict, Field, TypeAdapter

from engine.chat.uploads import LARGEST_FILE
from engine.text import LONGEST_LINE

# It has room for the largest file in Base64, with the longest line in any script.
LARGEST_INPUT = LARGEST_FILE * 4 // 3 + LONGEST_LINE * 4 + 4096

_Short = Annotated[str, Field(max_length=256)]
_Number = Annotated[int, Field(ge=0, lt=2**53)]


class _Input(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Hello(_Input):
    """A socket's first message."""

    type: Literal["hello"]
    token: _Short
    tab: _Short  # a random id, which lasts until the tab is closed or reloaded
    is_retry: bool = False  # the page is coming back by itself, and not at the person's wish
    link_code: _Short = ""  # of a drill to start, from the address that opened the page


class Shown(_Input):
    """The page has put this version of the view before the person's eyes."""

    type: Literal["shown"]
    version: _Number


class Pressed(_Input):
    """A button was pressed. The answer to it will carry the same `number`."""

    type: Literal["press"]
    number: _Number
    data: _Short
    text: _Short | None = None


class Attachment(_Input):
    name: _Short
    data: Base64Bytes


class Said(_Input):
    """Something was sent from the command line."""

    type: Literal["say"]
    number: _Number
    text: str
    file: Attachment | None = None


class Signal(_Input):
    """The page asks whether it is still connected, to go back to the game, or to sign out."""

    type: Literal["ping", "back", "sign-out"]


Input = Shown | Pressed | Said | Signal
INPUT: TypeAdapter[Input] = TypeAdapter(Annotated[Input, Field(discriminator="type")])
