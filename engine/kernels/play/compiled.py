"""The decorators that compile this package with numba, and a quick way to read a table."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba import njit
from numpy.typing import NDArray

from engine.kernels.caching import cached_njit

F = TypeVar("F", bound=Callable[..., object])

# Nothing here allocates, and with numba's reference counting (`_nrt`) on it runs ten times slower.
_OPTIONS: dict[str, Any] = {"nogil": True, "_nrt": False, "error_model": "numpy"}


def compiled(function: F) -> F:
    """Compiles a function on its first call, and keeps the machine code on disk."""
    return cached_njit(function, **_OPTIONS)


def inlined(function: F) -> F:
    """Compiles a function into each of its callers, so that calling it costs nothing."""
    return njit(inline="always")(function)  # type: ignore[return-value]


@inlined
def get(table: NDArray[Any], place: int) -> int:
    """Returns `table[place]` as a 64-bit integer.

    An unsigned index, here and elsewhere in the package, spares the check for a negative one.
    """
    return np.int64(table[np.uint64(place)])  # type: ignore[return-value]
