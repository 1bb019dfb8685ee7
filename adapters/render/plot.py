"""Draws a plot, with lettering large enough for a phone."""

from io import BytesIO
from itertools import count

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import EngFormatter, MaxNLocator, NullLocator

from engine.chat.plots import Band, Bars, Line, Panel, Plot, Stroke

# Blue against orange can be told apart by colour-blind readers.
_BLUE, _ORANGE, _GREY, _INK = "#1b6ca8", "#e07b28", "#9aa3ab", "#15181d"
_STYLE = {
    "font.size": 13,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.formatter.useoffset": False,
    "axes.axisbelow": True,
    "legend.fontsize": 12,
}
_STROKES: dict[Stroke, tuple[str, float, str]] = {
    Stroke.MAIN: (_BLUE, 3, "-"),
    Stroke.DOTTED: (_BLUE, 2.5, "o-"),
    Stroke.SECOND: (_ORANGE, 2.5, "s-"),
    Stroke.GUIDE: (_INK, 1.5, "--"),
    Stroke.FAINT: ("#69737d", 0.7, "-"),
}


def draw_plot(plot: Plot) -> bytes:
    with rc_context(_STYLE):  # type: ignore[arg-type]
        heights = [panel.height for panel in plot.panels]
        figure = Figure((6, 3.6 + 1.2 * len(heights)), dpi=150, layout="constrained")
        column = figure.subplots(len(heights), sharex=True, squeeze=False, height_ratios=heights)
        for [axes], panel in zip(column, plot.panels, strict=True):
            _draw_panel(axes, panel)
        figure.suptitle(plot.title, fontweight="bold")
        axes.set_xlabel(plot.x_label)
        if plot.log_x:
            axes.set_xscale("log")
            axes.xaxis.set_minor_locator(NullLocator())
        axes.xaxis.set_major_formatter(EngFormatter(sep=""))
        if plot.ticks:
            axes.set_xticks([x for x, _ in plot.ticks], [text for _, text in plot.ticks], size=11)
        elif not plot.log_x:
            axes.xaxis.set_major_locator(MaxNLocator(6, integer=True, steps=[1, 2, 5, 10]))
        file = BytesIO()
        figure.savefig(file, format="png")
    return file.getvalue()


def _draw_panel(axes: Axes, panel: Panel) -> None:
    layers = count(1)
    for mark in panel.marks:
        match mark:
            case Line(xs, ys, stroke, label):
                colour, width, pattern = _STROKES[stroke]
                axes.plot(xs, ys, pattern, color=colour, linewidth=width, label=label)
            case Bars(xs, ys, None):
                axes.bar(xs, ys, color=_GREY)
            case Bars(xs, ys, errors):
                axes.bar(xs, ys, yerr=errors, color=[_BLUE if y > 0 else _ORANGE for y in ys])
                axes.axhline(0, color=_INK, linewidth=1)
            case Band(xs, lows, highs, label):
                shade = 0.15 * next(layers)
                axes.fill_between(xs, lows, highs, color=_BLUE, alpha=shade, lw=0, label=label)
    axes.set_ylabel(panel.label)
    axes.grid(axis="y", color="#e3e6e9")
    axes.yaxis.set_major_formatter(lambda y, _: f"{y:,.10g}")
    if panel.limits:
        axes.set_ylim(panel.limits)
    if axes.get_legend_handles_labels()[0]:
        axes.legend()
