"""A plot, as a description."""

from dataclasses import dataclass, field
from enum import Enum, auto

Numbers = tuple[float, ...]


class Stroke(Enum):
    MAIN = auto()
    DOTTED = auto()  # with a dot at each point
    SECOND = auto()  # likewise, in another colour
    GUIDE = auto()
    FAINT = auto()


@dataclass(frozen=True, slots=True)
class Line:
    xs: Numbers
    ys: Numbers
    stroke: Stroke
    label: str = ""


@dataclass(frozen=True, slots=True)
class Bars:
    xs: Numbers
    ys: Numbers
    errors: Numbers | None = None  # with these, a bar's colour shows its sign


@dataclass(frozen=True, slots=True)
class Band:
    xs: Numbers
    lows: Numbers
    highs: Numbers
    label: str


@dataclass(frozen=True, slots=True)
class Panel:
    label: str
    marks: tuple[Line | Bars | Band, ...]
    height: float = 1  # against the other panels
    limits: tuple[float, float] | None = None


@dataclass(frozen=True, slots=True)
class Plot:
    """Panels one above another, on one x axis. None of its words are a user's."""

    title: str
    x_label: str
    panels: tuple[Panel, ...]
    text: str = ""  # for where no picture can be shown, unless the message says it all
    log_x: bool = False
    ticks: tuple[tuple[float, str], ...] = ()
    png: bytes | None = field(default=None, compare=False)  # if a worker has drawn it already

    def __str__(self) -> str:
        return self.text
