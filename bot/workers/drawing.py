"""Plots are drawn by a worker: here, matplotlib would hold up every drill's frames."""

from dataclasses import dataclass, replace

from engine.analysis.jobs import Compute, Job
from engine.chat.message import Message
from engine.chat.plots import Plot


@dataclass(frozen=True)
class DrawJob(Job[bytes]):
    kept = False

    plot: Plot


async def drawn(compute: Compute, message: Message) -> Message:
    if not isinstance(plot := message.picture, Plot):
        return message
    return replace(message, picture=replace(plot, png=await compute.run(DrawJob(plot))))
