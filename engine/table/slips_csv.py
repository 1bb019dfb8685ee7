"""A player's slips as a CSV file. No cell holds a user's words, so none can be a formula."""

import csv
from collections.abc import Iterable
from io import StringIO

from engine.blackjack.shorthand import shorthand
from engine.table.slips import Slip

_COLUMNS = (
    "topic",
    "hand",
    "chosen",
    "right",
    "cost_in_bets",
    "running_count",
    "true_count",
    "hinted",
    "system",
    "rules",
)
_COST_DECIMALS = 6


def slips_csv(slips: Iterable[Slip]) -> bytes:
    """Writes a header, and a row for each slip. What a slip lacks is an empty cell."""
    text = StringIO()
    writer = csv.DictWriter(text, _COLUMNS)
    writer.writeheader()
    writer.writerows(_row(slip) for slip in slips)
    return text.getvalue().encode()


def _row(slip: Slip) -> dict[str, object]:
    decision = slip.decision
    count = decision.count
    return {
        "topic": decision.topic,
        "hand": decision.matchup,
        "chosen": decision.chosen.removeprefix("+"),
        "right": decision.right.removeprefix("+"),
        "cost_in_bets": None if slip.cost is None else round(slip.cost, _COST_DECIMALS),
        "running_count": f"{count.running:g}",
        "true_count": None if count.true is None else f"{count.true:g}",
        "hinted": int(decision.hinted),
        "system": decision.system,
        "rules": shorthand(decision.rules),
    }
