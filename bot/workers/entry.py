"""What runs inside a worker process."""

import os
import signal
from contextlib import suppress
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any

from bot.workers.drawing import DrawJob
from engine.analysis.jobs import Job


def start(lifeline: Connection) -> None:
    """The parent never writes to `lifeline`. When it closes it, or dies, the worker exits."""

    def watch() -> None:
        with suppress(EOFError, OSError):
            lifeline.recv_bytes()
        os._exit(0)

    Thread(target=watch, daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    if hasattr(os, "nice"):
        os.nice(5)  # a drill's frames come first


def work(job: Job[Any]) -> Any:
    # Imported here, since the parent loads this module too and has no use for numba or matplotlib.
    if isinstance(job, DrawJob):
        from adapters.render.plot import draw_plot

        return draw_plot(job.plot)
    from engine.kernels.jobs import perform

    return perform(job)
