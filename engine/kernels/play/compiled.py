"""How this package is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba import njit
from numpy.typing import NDArray

F = TypeVar("F", bound=Callable[..., object])

# Nothing here allocates, and with numba's reference counting on it runs ten times slower.
_OPTIONS: dict[str, Any] = {"cache": True, "nogil": True, "_nrt": False, "error_model": "numpy"}


def compiled(function: F) -> F:
    return njit(**_OPTIONS)(function)  # type: ignore[no-any-return]


def inlined(function: F) -> F:
    return njit(inline="always")(function)  # type: ignore[return-value]


@inlined
def get(table: NDArray[Any], place: int) -> int:
    """Unsigned, which spares the check for a negative index."""
    return np.int64(table[np.uint64(place)])  # type: ignore[return-value]
