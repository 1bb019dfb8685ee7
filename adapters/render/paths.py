"""Reads outlines that are written as SVG paths, with the absolute commands M, L, Q, C and Z."""

import re
from functools import lru_cache
from itertools import pairwise

Point = complex  # x + yj, so that moving and scaling are plain arithmetic
Line = tuple[Point, ...]

_SEGMENTS_IN_A_CURVE = 12


@lru_cache(maxsize=512)
def trace(path: str) -> tuple[Line, ...]:
    """Returns the points along each of the path's unbroken lines."""
    lines: list[list[Point]] = []
    for command, arguments in re.findall(r"([A-Z])([^A-Z]*)", path):
        points = [_read_point(pair) for pair in arguments.split()]
        match command:
            case "M":  # move, and so start a new line
                lines.append(points)
            case "L":  # straight segments
                lines[-1] += points
            case "Q" | "C":  # a quadratic or cubic curve
                line = lines[-1]
                line += _curve(controls=[line[-1], *points])
            case "Z":  # close the line
                line = lines[-1]
                line.append(line[0])
            case _:
                raise ValueError(f"unknown path command {command}")
    return tuple(tuple(line) for line in lines)


def _read_point(pair: str) -> Point:
    x, y = pair.split(",")
    return complex(float(x), float(y))


def _curve(controls: list[Point]) -> list[Point]:
    """Returns points along a Bézier curve, leaving out the one at which it starts."""
    steps = range(1, _SEGMENTS_IN_A_CURVE + 1)
    return [_point_on_curve(controls, step / _SEGMENTS_IN_A_CURVE) for step in steps]


def _point_on_curve(controls: list[Point], fraction: float) -> Point:
    """Finds the point that far along a Bézier curve, by De Casteljau's algorithm."""
    while len(controls) > 1:
        controls = [start + (end - start) * fraction for start, end in pairwise(controls)]
    return controls[0]
