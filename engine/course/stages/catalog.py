"""The course's stages, in order."""

from engine.course.stage import Stage
from engine.course.stages import (
    basics,
    bets,
    deck,
    indices,
    shoes,
    short,
    strategy,
    tags,
    testout,
    tray,
    true_count,
)

STAGES: tuple[Stage, ...] = (
    basics.Basics(),
    tags.Tags(),
    short.ShortCounts(),
    strategy.BasicStrategy(),
    deck.DeckAgainstTheClock(),
    shoes.WholeShoes(),
    tray.DecksLeft(),
    true_count.TrueCount(),
    bets.Betting(),
    indices.IndexPlays(),
    testout.FinalExam(),
)

# It has the parts of stages too.
STAGES_BY_NAME = {each.name: each for stage in STAGES for each in (*stage.parts, stage)}
