"""Draws a plot, with lettering large enough for a phone."""

from dataclasses import dataclass
from io import BytesIO

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, NullLocator

from engine.chat.plots import Band, Bars, Line, Panel, Plot, Stroke

# Blue against orange can be told apart by colour-blind readers.
_BLUE = "#1b6ca8"
_ORANGE = "#e07b28"
_PALE_GREY = "#e3e6e9"
_GREY = "#9aa3ab"
_DARK_GREY = "#69737d"
_INK = "#15181d"

_WIDTH_INCHES = 6
_BASE_HEIGHT_INCHES = 3.6
_INCHES_PER_PANEL = 1.2
_OPACITY_PER_BAND = 0.15  # each band in a panel is darker than the one before

_STYLE = {
    "font.size": 13,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.axisbelow": True,
    "legend.fontsize": 12,
}


@dataclass(frozen=True, slots=True)
class _LineStyle:
    colour: str
    width: float
    pattern: str  # matplotlib's format string: a marker, if any, then the kind of line


_LINE_STYLES = {
    Stroke.MAIN: _LineStyle(_BLUE, width=3, pattern="-"),
    Stroke.DOTTED: _LineStyle(_BLUE, width=2.5, pattern="o-"),
    Stroke.SECOND: _LineStyle(_ORANGE, width=2.5, pattern="s-"),
    Stroke.POINT: _LineStyle(_ORANGE, width=0, pattern="s"),
    Stroke.GUIDE: _LineStyle(_INK, width=1.5, pattern="--"),
    Stroke.FAINT: _LineStyle(_DARK_GREY, width=0.7, pattern="-"),
}


def draw_plot(plot: Plot) -> bytes:
    """Returns the plot as a PNG file."""
    with rc_context(_STYLE):  # type: ignore[arg-type]
        height = _BASE_HEIGHT_INCHES + _INCHES_PER_PANEL * len(plot.panels)
        figure = Figure(figsize=(_WIDTH_INCHES, height), dpi=150, layout="constrained")
        figure.subplots(
            nrows=len(plot.panels),
            sharex=True,
            height_ratios=[panel.height for panel in plot.panels],
        )
        for axes, panel in zip(figure.axes, plot.panels, strict=True):
            _draw_panel(axes, panel)
        figure.suptitle(plot.title, fontweight="bold")
        _draw_x_axis(figure.axes[-1], plot)
        file = BytesIO()
        figure.savefig(file, format="png")
    return file.getvalue()


def _draw_x_axis(axes: Axes, plot: Plot) -> None:
    """Labels the x axis that all the panels share. `axes` is the lowest panel."""
    axes.set_xlabel(plot.x_label)
    if plot.log_x:
        axes.set_xscale("log")
        axes.xaxis.set_minor_locator(NullLocator())
    axes.xaxis.set_major_formatter(EngFormatter(sep=""))  # 10k, 1M
    if plot.ticks:
        positions = [x for x, _ in plot.ticks]
        labels = [label for _, label in plot.ticks]
        axes.set_xticks(positions, labels, size=11)
    elif not plot.log_x:
        axes.xaxis.set_major_locator(MaxNLocator(nbins=6, integer=True, steps=[1, 2, 5, 10]))


def _draw_panel(axes: Axes, panel: Panel) -> None:
    bands = 0
    for mark in panel.marks:
        match mark:
            case Line(xs, ys, stroke, label):
                style = _LINE_STYLES[stroke]
                axes.plot(
                    xs, ys, style.pattern, color=style.colour, linewidth=style.width, label=label
                )
            case Bars(xs, ys, errors=None):
                axes.bar(xs, ys, color=_GREY)
            case Bars(xs, ys, errors):
                colours = [_BLUE if y > 0 else _ORANGE for y in ys]
                axes.bar(xs, ys, yerr=errors, color=colours)
                axes.axhline(0, color=_INK, linewidth=1)
            case Band(xs, lows, highs, label):
                bands += 1
                opacity = _OPACITY_PER_BAND * bands
                axes.fill_between(
                    xs, lows, highs, color=_BLUE, alpha=opacity, linewidth=0, label=label
                )
    axes.set_ylabel(panel.label)
    axes.grid(axis="y", color=_PALE_GREY)
    axes.yaxis.set_major_formatter(lambda y, _: f"{y:,.10g}")
    if panel.limits:
        axes.set_ylim(panel.limits)
    labelled_marks, _ = axes.get_legend_handles_labels()
    if labelled_marks:
        axes.legend()
