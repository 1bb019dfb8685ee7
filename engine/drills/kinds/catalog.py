"""Every kind of drill that `/drill` offers."""

from engine.drills.kind import AnyKind
from engine.drills.kinds import bet, count, deck, index, strategy, tags, tray, true_count

# The first is what `/drill` alone gives.
KINDS: tuple[AnyKind, ...] = (
    count.CountDrill(),
    tags.TagsDrill(),
    deck.DeckDrill(),
    tray.TrayDrill(),
    true_count.TrueCountDrill(),
    bet.BetDrill(),
    strategy.StrategyDrill(),
    index.IndexDrill(),
)

SKILLS = {skill.key: skill for kind in KINDS for skill in kind.skills}
