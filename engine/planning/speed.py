"""How many rounds a counter gets through in an hour."""

from engine.analysis.simulation.run import Run

# By the hands that are dealt, from one up. These are often quoted, and are only an assumption.
_ROUNDS_AN_HOUR = (209, 139, 105, 84, 70, 60, 52)
_MINUTES_AN_HOUR = 60


def rounds_an_hour(run: Run, *, speed: float | None, walk: float) -> float:
    """Returns the rounds that are played or watched in an hour, with the time between tables.

    A `speed` holds for every round. With none, a second hand slows a round as another player would.
    `walk` is the minutes that it takes to reach a fresh shoe.
    """
    others = run.scenario.players - 1
    seating = run.scenario.seating
    hours = run.tally.shoes_abandoned * walk / _MINUTES_AN_HOUR
    for count, cell in run.tally.cells.items():
        hands_dealt = others + seating.hands(count)
        hours += cell.rounds / (speed or _ROUNDS_AN_HOUR[hands_dealt - 1])
    return round(run.tally.rounds / hours, 6)  # so that a steady speed comes back as it was given
