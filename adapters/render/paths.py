"""Outlines, written as SVG paths with the absolute commands M, L, Q, C and Z."""

import re
from functools import lru_cache
from itertools import pairwise

Point = complex  # x + yj, so that moving and scaling are plain arithmetic
Line = tuple[Point, ...]

_CURVE_STEPS = 12


@lru_cache(maxsize=512)
def trace(path: str) -> tuple[Line, ...]:
    """The points along each of the path's unbroken lines."""
    lines: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", path):
        points = [complex(*map(float, pair.split(","))) for pair in arguments.split()]
        match command:
            case "M":
                lines.append(points)
            case "L":
                lines[-1] += points
            case "Q" | "C":
                controls = [lines[-1][-1], *points]
                lines[-1] += [
                    _bezier(controls, (n + 1) / _CURVE_STEPS) for n in range(_CURVE_STEPS)
                ]
            case "Z":
                lines[-1].append(lines[-1][0])
            case _:
                raise ValueError(f"unknown path command {command}")
    return tuple(map(tuple, lines))


def _bezier(controls: list[Point], along: float) -> Point:
    while len(controls) > 1:
        controls = [a + (b - a) * along for a, b in pairwise(controls)]
    return controls[0]
