"""Words the advice on one hand."""

from engine.analysis.jobs import HandValues
from engine.blackjack.cards import TEN, printed
from engine.blackjack.composition import chance_of
from engine.blackjack.hand import (
    BEST_TOTAL,
    COMPLETES_BLACKJACK,
    DEALER_STANDS,
    Action,
    is_decided_after_a_peek,
    is_natural,
    is_surrender_early,
    legal_actions,
    total_of,
)
from engine.blackjack.notation import Matchup
from engine.chat.message import Message, Span, Text, block, bold, message, to_type
from engine.counting.notation import format_count
from engine.lookups.consultation import Consultation, Enquiry
from engine.lookups.views.indices import index_sentence, title_of
from engine.strategy.grader import TIE
from engine.strategy.indices import Source
from engine.wording.buttons import HOME, explain_rules_button, lookup_button
from engine.wording.phrases import WHY_DOUBLE, count_name, printed_hand, printed_matchup, rules_line

_SMALLEST_COST_SHOWN = 5e-5  # anything less would be printed as 0.0000


def hand(consultation: Consultation, *, is_example: bool) -> Message:
    """Gives the play for a hand, the reason for it, and what each play is worth."""
    enquiry = consultation.enquiry
    matchup = enquiry.matchup
    play = consultation.recommended
    lines: list[Text | None] = [bold(f"{printed_matchup(matchup)}: {play}")]
    if matchup.from_total:
        lines.append(f"I took {total_of(matchup.hand)} to be {printed_hand(matchup.hand)}.")
    if consultation.is_advice_best or enquiry.is_about_exact_cards:
        lines.append(why_it_is_best(play, consultation.values, matchup))
    if not consultation.is_advice_best:
        lines.append(_why_advice_is_not_best(consultation))
    lines += [
        _grading(consultation),
        _insurance(consultation),
        _value_table(consultation.values),
        f"Bets won or lost on average, {_which_shoe(enquiry)}.",
        _dealers_blackjack(enquiry),
        rules_line(enquiry.rules),
    ]
    if is_example:
        lines.append(("Ask about yours: ", to_type("/hand hand=A,7 v 9 count=2")))
    buttons = [
        lookup_button("Chart", "chart", enquiry.rules),
        lookup_button("Indices", "indices", enquiry.rules),
    ]
    return message(*lines, buttons=[buttons, [explain_rules_button(enquiry.rules), HOME]])


def why_it_is_best(play: Action, values: HandValues, matchup: Matchup) -> str:
    """Gives one sentence on why this play beats the others."""
    if _ties_with_hit_and_stand(play, values):
        return "With these cards, hitting and standing come to the same."
    match play:
        case Action.STAND:
            return _why_stand(values, matchup)
        case Action.HIT:
            return _why_hit(values, matchup)
        case Action.DOUBLE:
            return WHY_DOUBLE
        case Action.SPLIT:
            card = printed(matchup.hand[0])
            gain = "make more" if values.evs[play] > 0 else "lose less"
            return f"Two hands that start with {card} {gain} than one {total_of(matchup.hand)}."
        case Action.SURRENDER:
            return _why_surrender(values)


def _ties_with_hit_and_stand(play: Action, values: HandValues) -> bool:
    evs = values.evs
    if len(evs) == 1:
        return False
    return all(abs(evs[action] - evs[play]) < TIE for action in (Action.HIT, Action.STAND))


def _why_stand(values: HandValues, matchup: Matchup) -> str:
    total = total_of(matchup.hand)
    if is_natural(matchup.hand):
        return "A blackjack stands by itself."
    if total.value == BEST_TOTAL:
        return "21 can't be improved, so it stands by itself."
    if values.hit_busts == 0:
        return f"Another card would do your {total} more harm than good."
    if total.value >= DEALER_STANDS:
        return f"{total} can win as it is, and a hit busts you {values.hit_busts:.0%} of the time."
    return (
        f"A hit busts you {values.hit_busts:.0%} of the time, "
        f"so leave it to the dealer, who busts {values.dealer_busts:.0%}."
    )


def _why_hit(values: HandValues, matchup: Matchup) -> str:
    total = total_of(matchup.hand)
    if values.hit_busts == 0:
        return f"One card can't bust you, and {total} is worth improving here."
    if total.value < DEALER_STANDS:
        return (
            f"A hit busts you {values.hit_busts:.0%} of the time, but standing is worse: "
            f"it wins only when the dealer busts, which is {values.dealer_busts:.0%} of the time."
        )
    return (
        f"{total} loses so often here that even a {values.hit_busts:.0%} risk of busting is better."
    )


def _why_surrender(values: HandValues) -> str:
    if values.best is not Action.SURRENDER:  # it is the play for the total, though not these cards
        return "Played on, hands like this lose more than the half bet that giving up costs."
    loss = -max(ev for action, ev in values.evs.items() if action is not Action.SURRENDER)
    return f"Played on, this hand loses {loss:.1%} of the bet; giving up loses less."


def _why_advice_is_not_best(consultation: Consultation) -> str:
    advice = consultation.advice
    adviser = "An index" if advice.indices else "The chart"
    cost = consultation.cost_of_advice
    margin = f"{cost:.4f}" if cost >= _SMALLEST_COST_SHOWN else "under 0.0001"
    return (
        f"{adviser} gives one play, {advice.action}, for all hands like this, "
        f"though for these very cards {consultation.values.best} is better by {margin} of a bet."
    )


def _grading(consultation: Consultation) -> str | None:
    """Names the indices that had a say, and the plays marked right if there are several."""
    sentences = []
    source = consultation.indices.source
    if source is not Source.NONE:
        if consultation.advice.indices:
            verdict = index_sentence(consultation.advice.indices)
        else:
            verdict = "none for this hand, so follow the chart"
        sentences.append(f"{title_of(consultation.indices)}: {verdict}.")
    if len(consultation.accepted) > 1:
        plays = " or ".join(sorted(consultation.accepted))
        sentences.append(f"I mark {plays} as right.")
    return " ".join(sentences) if sentences else None


def _insurance(consultation: Consultation) -> str | None:
    """Says whether to insure against an ace, and what that is worth."""
    ev = consultation.insurance_ev
    if ev is None:
        return None
    answer = "yes" if consultation.should_insure else "no"
    unseen = consultation.enquiry.unseen
    index = consultation.indices.insurance
    if unseen is not None:
        answer += f" ({chance_of([TEN], unseen):.1%} tens; it needs over a third)"
    elif index is not None:
        answer += f" (take it from {format_count(index)})"
    sentences = f"Insurance: {answer}. Its EV is {ev:+z.4f} of your bet."
    if consultation.is_even_money:
        sentences += f" On a blackjack it is even money: a sure +1, against {1 - ev:+.4f} without."
    return sentences


def _dealers_blackjack(enquiry: Enquiry) -> str | None:
    """Says how the values treat a dealer's blackjack, wherever that could surprise."""
    hand = enquiry.matchup.hand
    up = enquiry.matchup.up
    rules = enquiry.rules
    if up not in COMPLETES_BLACKJACK:
        return None
    if is_decided_after_a_peek(hand, up, rules):
        return "That is once the dealer has no blackjack." if is_natural(hand) else None
    sentence = "You decide before a dealer's blackjack is known, so these include it."
    if Action.SURRENDER in legal_actions(hand, up, rules) and not is_surrender_early(up, rules):
        sentence += " It takes the whole of a surrendered bet."
    return sentence


def _value_table(values: HandValues) -> Span:
    best_first = sorted(values.evs, key=lambda action: values.evs[action], reverse=True)
    return block(f"{action:<9} {values.evs[action]:+.4f}" for action in best_first)


def _which_shoe(enquiry: Enquiry) -> str:
    """Says which cards the values were worked out for."""
    if enquiry.unseen is not None:
        return f"with those {sum(enquiry.unseen):g} cards unseen"
    if enquiry.count is None:
        return "from a full shoe"
    system = enquiry.system
    count = f"{count_name(system)} {format_count(enquiry.count)}"
    if system.is_own:  # a name that a user chose may not go into plain text
        return f"in an average shoe at {count}"
    return f"in an average shoe at {system.name} {count}"
