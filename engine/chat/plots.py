"""Describes a plot for an adapter to draw: a `Plot` has panels, and a `Panel` has marks."""

from dataclasses import dataclass, field
from enum import Enum, auto

Numbers = tuple[float, ...]


class Stroke(Enum):
    """The part that a line plays in its plot, which decides how it is drawn."""

    MAIN = auto()  # what the plot is about
    DOTTED = auto()  # the same, with a dot at each point
    SECOND = auto()  # another series with its points marked, in another colour
    POINT = auto()  # one point that is picked out, in that other colour
    GUIDE = auto()  # a level to compare with
    FAINT = auto()  # one of many in the background


@dataclass(frozen=True, slots=True)
class Line:
    """A line through some points."""

    xs: Numbers
    ys: Numbers
    stroke: Stroke
    label: str = ""  # in the legend


@dataclass(frozen=True, slots=True)
class Bars:
    """An upright bar at each x."""

    xs: Numbers
    ys: Numbers
    errors: Numbers | None = None  # with these, a bar's colour shows its sign


@dataclass(frozen=True, slots=True)
class Band:
    """A shaded area between a lower curve and an upper one."""

    xs: Numbers
    lows: Numbers
    highs: Numbers
    label: str  # in the legend


@dataclass(frozen=True, slots=True)
class Panel:
    """One y axis of a plot, and what is drawn against it."""

    label: str  # of the y axis
    marks: tuple[Line | Bars | Band, ...]
    height: float = 1  # relative to the other panels
    limits: tuple[float, float] | None = None  # the bottom and top, if not fitted to the marks


@dataclass(frozen=True, slots=True)
class Plot:
    """Panels one above another, on one x axis. None of its words are a user's."""

    title: str
    x_label: str
    panels: tuple[Panel, ...]
    text: str = ""  # for where no picture can be shown, unless the message says it all
    log_x: bool = False
    ticks: tuple[tuple[float, str], ...] = ()  # each is an x and its label, if not plain numbers
    png: bytes | None = field(default=None, compare=False)  # if a worker has drawn it already

    def __str__(self) -> str:
        return self.text
