"""Compiles a function with numba, and keeps its machine code wherever that is possible."""

from collections.abc import Callable
from typing import Any, TypeVar

from numba import njit

F = TypeVar("F", bound=Callable[..., object])


def cached_njit(function: F, **options: Any) -> F:
    """Compiles a function on its first call.

    numba keeps the code beside the source, or else in the user's home. Where it can write to
    neither it refuses to cache, and each process then compiles for itself.
    """
    try:
        dispatcher = njit(cache=True, **options)(function)
    except RuntimeError:
        dispatcher = njit(**options)(function)
    return dispatcher  # type: ignore[no-any-return]
