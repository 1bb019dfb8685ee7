"""What runs inside a worker process."""

import os
import signal
from contextlib import suppress
from functools import cache
from importlib import import_module
from multiprocessing.connection import Connection
from threading import Thread
from typing import Any

from bot.workers.drawing import DrawJob
from bot.workers.warm_up import SAMPLES, LoadJob
from engine.analysis.jobs import Job
from engine.files.jobs import ReadingJob

_NICENESS = 5  # a drill's frames come first


def start(lifeline: Connection) -> None:
    """Sets up a new worker.

    `lifeline` is a pipe that the parent never writes to. When the parent closes it, or dies, the
    worker exits, even in the middle of a job.
    """
    Thread(target=_exit_when_closed, args=(lifeline,), daemon=True).start()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    if hasattr(os, "nice"):
        os.nice(_NICENESS)


def work(job: Job[Any]) -> Any:
    """Does one job, and returns its result."""
    if isinstance(job, ReadingJob):
        return job.read()
    if isinstance(job, LoadJob):
        _load_everything()
        return os.getpid()
    # The parent loads this module too, and has no use for numba or matplotlib.
    if isinstance(job, DrawJob):
        from adapters.render.plot import draw_plot

        return draw_plot(job.plot)
    from engine.kernels.jobs import perform

    return perform(job)


@cache
def _load_everything() -> None:
    for job in SAMPLES:
        work(job)
    import_module("adapters.render.plot")


def _exit_when_closed(lifeline: Connection) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(0)
