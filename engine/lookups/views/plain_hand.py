"""Answers a question about a hand in words that a beginner can read. `/hand` has the figures."""

from engine.blackjack.cards import UPCARDS, printed
from engine.blackjack.hand import Action, total_of
from engine.blackjack.notation import Matchup
from engine.chat.buttons import command_button
from engine.chat.message import Message, bold, message
from engine.counting.notation import format_count
from engine.lookups.consultation import Consultation
from engine.lookups.hand_questions import AceInDoubt, HandQuestion, in_notation
from engine.lookups.views.hand import why_it_is_best
from engine.wording.buttons import HOME, closing_their_menu, in_rows, lookup_button
from engine.wording.phrases import (
    PLAYS_IN_WORDS,
    card_with_article,
    count_name,
    printed_hand,
    rules_in_words,
)

_UPCARDS_ACROSS = 5


def advice(consultation: Consultation, *, asked_about: Action | None) -> Message:
    """Gives the play and its reason. `asked_about` is a play that the question named."""
    enquiry = consultation.enquiry
    matchup = enquiry.matchup
    play = consultation.recommended
    reason = _reason(consultation)
    if "bust" in reason:
        reason += " To bust is to go over 21."
    for_the_figures = f"hand {in_notation(matchup)}"
    if enquiry.count is not None:
        for_the_figures += f" count={enquiry.count:g}"
    return message(
        bold(f"{_hand(matchup)} against {card_with_article(matchup.up)}: {play}"),
        f"{PLAYS_IN_WORDS[play].capitalize()}.",
        reason,
        _second_choice(consultation),
        _not_allowed(asked_about, consultation),
        _at_the_count(consultation),
        _insurance(consultation),
        "",
        _what_was_assumed(consultation),
        buttons=[
            [
                command_button("The figures", for_the_figures),
                lookup_button("Every hand", "chart", enquiry.rules),
            ],
            [HOME],
        ],
    )


def which_upcard(question: HandQuestion) -> Message:
    """Asks for the dealer's card, with a button for each."""
    buttons = [command_button(printed(up), f"ask {question.briefly(up=up)}") for up in UPCARDS]
    return message(
        "That depends on the dealer's face-up card. Which is it?",
        buttons=closing_their_menu([*in_rows(buttons, _UPCARDS_ACROSS), [HOME]]),
    )


def which_hand(doubt: AceInDoubt) -> Message:
    """Asks whether an `a` was an ace, with a button for each reading."""
    buttons = [
        command_button(label, f"ask {question.briefly(up=doubt.up)}")
        for label, question in (
            (f"Yes: {_hand(doubt.with_ace.matchup)}", doubt.with_ace),
            (f"No: just {_hand(doubt.without.matchup)}", doubt.without),
        )
    ]
    return message(
        "Does that first “a” mean that you have an ace?",
        buttons=closing_their_menu([buttons, [HOME]]),
    )


def _hand(matchup: Matchup) -> str:
    total = total_of(matchup.hand)
    if matchup.from_total:
        return str(total).capitalize()
    return printed_hand(matchup.hand)


def _reason(consultation: Consultation) -> str:
    """Says why. An exception for particular cards is only for someone who named those cards."""
    matchup = consultation.enquiry.matchup
    if consultation.is_advice_best or matchup.from_total:
        return why_it_is_best(consultation.recommended, consultation.values, matchup)
    return (
        "That is the play to learn for all hands like this, "
        f"though with these very cards it is better to {consultation.values.best}."
    )


def _second_choice(consultation: Consultation) -> str | None:
    """Says what to do in place of a double or a surrender, which a table may not allow."""
    play = consultation.recommended
    if play not in (Action.DOUBLE, Action.SURRENDER):
        return None
    others = {action: ev for action, ev in consultation.values.evs.items() if action is not play}
    return f"If you can't {play}, {max(others, key=others.__getitem__)}."


def _not_allowed(asked_about: Action | None, consultation: Consultation) -> str | None:
    if asked_about is None or asked_about in consultation.values.evs:
        return None
    return f"You can't {asked_about} this hand in your game."


def _at_the_count(consultation: Consultation) -> str | None:
    enquiry = consultation.enquiry
    if enquiry.count is None:
        return None
    return f"That is at a {count_name(enquiry.system)} of {format_count(enquiry.count)}."


def _insurance(consultation: Consultation) -> str | None:
    """Speaks of insurance to a counter, or to anyone whom the dealer will offer even money."""
    advice = "Take" if consultation.should_insure else "Decline"
    if consultation.insurance_ev is not None and consultation.is_even_money:
        return f"{advice} even money, which is insurance on a blackjack."
    return None if consultation.should_insure is None else f"{advice} insurance."


def _what_was_assumed(consultation: Consultation) -> str:
    matchup = consultation.enquiry.matchup
    game = rules_in_words(consultation.enquiry.rules)
    if not matchup.from_total:
        return game
    return f"I took your cards to be {printed_hand(matchup.hand)}. {game}"
