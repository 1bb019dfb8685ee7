"""Has a worker draw each plot. In this process, matplotlib would hold up every drill's frames."""

from dataclasses import dataclass, replace

from engine.analysis.jobs import Compute, Job
from engine.chat.message import Message
from engine.chat.plots import Plot


@dataclass(frozen=True)
class DrawJob(Job[bytes]):
    """Draws a plot as a PNG."""

    kept = False

    plot: Plot


async def drawn(compute: Compute, message: Message) -> Message:
    """Returns the message with its plot drawn, or as it is if it has no plot."""
    plot = message.picture
    if not isinstance(plot, Plot):
        return message
    png = await compute.run(DrawJob(plot))
    return replace(message, picture=replace(plot, png=png))
