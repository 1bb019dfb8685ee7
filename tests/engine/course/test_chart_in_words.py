"""The lessons on hard hands, soft hands and pairs, read back and held to published charts."""

import pytest

from engine.analysis.jobs import game_of
from engine.chat.message import as_plain
from engine.course.chart_in_words import section_in_words
from engine.strategy.chart import Kind
from tests.support.blackjack import reference, rules
from tests.support.learner import UPCARDS, plays_by_upcard, rows_named
from tests.support.virtual import InProcess

CHARTS = reference("charts")["charts"]
# The first letter of a published cell, in a game with surrender and doubling after a split.
PLAYS = {"H": "hit", "S": "stand", "D": "double", "P": "split", "R": "surrender"}


def published(chart, row):
    if "," in row:
        cells = chart["pair"][row.split(",")[0].replace("10", "T")]
    elif row.startswith("soft"):
        cells = chart["soft"][row.split()[1]]
    else:
        cells = chart["hard"][row]
    plays = ["split" if cell == "Rp_ndas" else PLAYS[cell[0]] for cell in cells]
    return dict(zip(UPCARDS, plays, strict=True))


@pytest.mark.parametrize(("game", "name"), [("6D H17 LS", "4-8d_h17"), ("1D S17 LS", "1d_s17")])
async def test_the_sentences_say_every_cell_of_the_published_chart(game, name):
    chart = (await game_of(InProcess(), rules(game))).chart
    said = {}
    for kind in Kind:
        for line in section_in_words(chart, kind):
            hands, plays = as_plain(line).removesuffix(".").split(": ")
            said |= dict.fromkeys(rows_named(hands), plays_by_upcard(plays))
    assert len(said) == 18 + 9 + 10  # hard 4 to 21, soft 13 to 21, and the pairs
    assert said == {row: published(CHARTS[name], row) for row in said}
