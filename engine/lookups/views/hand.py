"""Advice on one hand."""

from engine.analysis.jobs import HandValues
from engine.blackjack.cards import TEN, printed
from engine.blackjack.composition import chance_of
from engine.blackjack.hand import (
    BEST_TOTAL,
    DEALER_STANDS,
    Action,
    is_natural,
    total_of,
)
from engine.blackjack.notation import Matchup
from engine.chat.message import Message, block, bold, message, to_type
from engine.counting.notation import format_count
from engine.lookups.consultation import Consultation
from engine.lookups.views.indices import SOURCES, index_sentence
from engine.strategy.grader import TIE
from engine.strategy.indices import Source
from engine.wording.buttons import lookup_button
from engine.wording.phrases import count_name, printed_hand, printed_matchup, rules_line


def hand(result: Consultation, *, is_example: bool) -> Message:
    enquiry, values = result.enquiry, result.values
    matchup = enquiry.matchup
    cards = printed_hand(matchup.hand)
    # Someone who lists the unseen cards is asking about those cards, not about the chart.
    exact = enquiry.unseen is not None and enquiry.count is None
    taught = result.advice.action
    taught_is_best = values.evs[values.best] - values.evs[taught] < TIE
    play = values.best if exact and not taught_is_best else taught
    ranked = sorted(values.evs.items(), key=lambda each: -each[1])
    return message(
        bold(f"{printed_matchup(matchup)}: {play}"),
        f"I took {total_of(matchup.hand)} to be {cards}." if matchup.from_total else None,
        _why(play, values, matchup) if exact or taught_is_best else None,
        None if taught_is_best else _why_not_best(result),
        _grading(result),
        _insurance(result),
        block(f"{action:<9} {ev:+.4f}" for action, ev in ranked),
        f"Bets won or lost on average, {_basis(result)}.",
        rules_line(enquiry.rules),
        ("Ask about yours: ", to_type("/hand hand=A,7 v 9 count=2")) if is_example else None,
        buttons=[[lookup_button(n.title(), n, enquiry.rules) for n in ("chart", "indices")]],
    )


def _why(play: Action, values: HandValues, matchup: Matchup) -> str:
    total, ev = total_of(matchup.hand), values.evs[play]
    dealer, you = f"{values.dealer_busts:.0%}", f"{values.hit_busts:.0%}"
    if len(values.evs) > 1 and all(
        abs(values.evs[each] - ev) < TIE for each in (Action.HIT, Action.STAND)
    ):
        return "With these cards, hitting and standing come to the same."
    match play:
        case Action.STAND if is_natural(matchup.hand):
            return "A blackjack stands by itself."
        case Action.STAND if total.value == BEST_TOTAL:
            return "21 can't be improved, so it stands by itself."
        case Action.STAND if not values.hit_busts:
            return f"Another card would do your {total} more harm than good."
        case Action.STAND if total.value >= DEALER_STANDS:
            return f"{total} can win as it is, and a hit busts you {you} of the time."
        case Action.STAND:
            return (
                f"A hit busts you {you} of the time, so leave it to the dealer, who busts {dealer}."
            )
        case Action.HIT if not values.hit_busts:
            return f"One card can't bust you, and {total} is worth improving here."
        case Action.HIT if total.value < DEALER_STANDS:
            return (
                f"A hit busts you {you} of the time, but standing is worse: "
                f"it wins only when the dealer busts, which is {dealer} of the time."
            )
        case Action.HIT:
            return f"{total} loses so often here that even a {you} risk of busting is better."
        case Action.DOUBLE:
            return "With just one more card you are the favourite, so get twice the bet out."
        case Action.SPLIT:
            gain = "make more" if ev > 0 else "lose less"
            return f"Two hands that start with {printed(matchup.hand[0])} {gain} than one {total}."
        case Action.SURRENDER:
            next_best = sorted(values.evs.values())[-2]
            return f"Played on, this hand loses {-next_best:.1%} of the bet; giving up loses less."


def _why_not_best(result: Consultation) -> str:
    play, best, evs = result.advice.action, result.values.best, result.values.evs
    rule = "An index" if result.advice.indices else "The chart"
    margin = evs[best] - evs[play]
    by = f"{margin:.4f}" if margin >= 5e-5 else "under 0.0001"
    return (
        f"{rule} gives one play, {play}, for all hands like this, "
        f"though for these very cards {best} is better by {by} of a bet."
    )


def _grading(result: Consultation) -> str | None:
    sentences = []
    if result.indices.source is not Source.NONE:
        rule = index_sentence(result.advice.indices) or "none for this hand, so follow the chart"
        sentences.append(f"{SOURCES[result.indices.source]}: {rule}.")
    if len(result.accepted) > 1:
        sentences.append(f"I mark {' or '.join(sorted(result.accepted))} as right.")
    return " ".join(sentences) or None


def _insurance(result: Consultation) -> str | None:
    if result.insure is None:
        return None
    index, unseen = result.indices.insurance, result.enquiry.unseen
    if unseen:
        why = f" ({chance_of([TEN], unseen):.1%} tens; it needs over a third)"
    else:
        why = "" if index is None else f" (take it from {format_count(index)})"
    return f"Insurance: {'yes' if result.insure else 'no'}{why}."


def _basis(result: Consultation) -> str:
    enquiry = result.enquiry
    if enquiry.unseen is not None:
        return f"with those {sum(enquiry.unseen):g} cards unseen"
    if enquiry.count is None:
        return "from a full shoe"
    count = (
        f"{enquiry.system.name} " * (not enquiry.system.is_own)
        + f"{count_name(enquiry.system)} {format_count(enquiry.count)}"
    )
    return f"in an average shoe at {count}"
