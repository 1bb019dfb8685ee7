"""The colours of a strategy chart, which are the same in a picture and in the terminal.

All are pale, for dark letters. The letters carry the meaning, and colour only helps.
"""

from engine.blackjack.hand import Action
from engine.chat.pictures import GridCell

HEADER_FILL = "#1f3a30"

# These differ in lightness as well as hue, for colour-blind readers.
_ACTION_FILLS = {
    Action.HIT: "#f1f3f4",
    Action.STAND: "#ffd95a",
    Action.DOUBLE: "#6fc0f5",
    Action.SPLIT: "#5fcf92",
    Action.SURRENDER: "#f08a7e",
}
_HEAT_MAP_FILLS = _ACTION_FILLS | {Action.HIT: "#b4a7e0"}  # grey has no shades to speak of
_LEAST_OPACITY = 0.25  # of the fill of a cell whose strength is 0
_WHITE_LEVEL = 255


def fill_of(cell: GridCell, *, in_heat_map: bool) -> str:
    """Returns a cell's colour as `#rrggbb`. It is its action's, mixed with white if it is weak."""
    fills = _HEAT_MAP_FILLS if in_heat_map else _ACTION_FILLS
    levels = bytes.fromhex(fills[cell.action].removeprefix("#"))
    opacity = _LEAST_OPACITY + (1 - _LEAST_OPACITY) * cell.strength
    faded = bytes(round(_WHITE_LEVEL - opacity * (_WHITE_LEVEL - level)) for level in levels)
    return f"#{faded.hex()}"
