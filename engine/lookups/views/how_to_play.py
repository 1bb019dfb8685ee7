"""Explains a game in plain words. Whatever depends on its rules is worded by the rule book."""

from engine.blackjack.rulebook import Term, explain
from engine.blackjack.rules import Rules
from engine.chat.message import Message, bold, message
from engine.wording.buttons import explain_rules_button, lookup_button
from engine.wording.phrases import rules_in_words, rules_line


def how_to_play(rules: Rules) -> Message:
    """Lists the words of the game, each with its meaning under these rules."""
    meanings = {
        "Goal": (
            "get closer to 21 than the dealer without going over (a bust). "
            "Pictures are 10, and an ace is 1 or 11."
        ),
        "Soft": "a hand with an ace that counts as 11.",
        "Hit": "take a card.",
        "Stand": "take no more.",
        "Double": f"double your bet for exactly one card, {explain(Term.DOUBLE, rules)}",
        "Split": f"play a pair as two hands, {explain(Term.SPLIT, rules)}",
        "Surrender": explain(Term.SURRENDER, rules),
        "Insurance": (
            "a side bet that the dealer's ace is a blackjack. "
            "With a 3:2 blackjack of your own, it is even money."
        ),
        "Blackjack": f"an ace and a ten, as dealt. {explain(Term.BLACKJACK, rules)}",
        "Dealer": f"draws to 16, {explain(Term.DEALER, rules)}",
        "True count": "your count divided by the decks left.",
    }
    entries = [(bold(word), f": {meaning}") for word, meaning in meanings.items()]
    return message(
        *entries,
        "",
        rules_in_words(rules),
        rules_line(rules),
        buttons=[[lookup_button("Chart", "chart", rules), explain_rules_button(rules)]],
    )
