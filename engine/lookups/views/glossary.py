"""A game's rules in plain words."""

from engine.blackjack.hand import Action
from engine.blackjack.rules import Doubling, Rules
from engine.chat.message import Message, bold, message
from engine.wording.buttons import lookup_button
from engine.wording.phrases import rules_line


def glossary(rules: Rules) -> Message:
    pays, totals = rules.blackjack_pays, rules.doubling.value
    doubles = "any two cards" if rules.doubling is Doubling.ANY else f"hard {totals[0]} to 11"
    meanings = {
        "Goal": "get closer to 21 than the dealer without going over (a bust). "
        "Pictures are 10, and an ace is 1 or 11.",
        "Soft": "a hand with an ace that counts as 11.",
        Action.HIT: "take a card.",
        Action.STAND: "take no more.",
        Action.DOUBLE: f"double your bet for exactly one card, on {doubles}, "
        f"{'also' if rules.double_after_split else 'but not'} after a split.",
        Action.SPLIT: f"play a pair as two hands, up to {rules.most_hands}. Aces get one card each"
        f"{', and may split again' * rules.resplit_aces}.",
        Action.SURRENDER: "give up at once for half your bet."
        if rules.surrender
        else "not offered.",
        "Insurance": "a side bet that the dealer's ace is a blackjack. "
        "With a 3:2 blackjack of your own, it is even money.",
        "Blackjack": f"an ace and a ten, as dealt. Pays {pays.numerator} to {pays.denominator}.",
        "Dealer": f"draws to 16, and {'hits' if rules.hits_soft_17 else 'stands on'} soft 17. "
        + (
            "Checks for blackjack first."
            if rules.peek
            else "A late blackjack takes doubles and splits."
        ),
        "True count": "your count divided by the decks left.",
    }
    return message(
        rules_line(rules),
        *((bold(word.capitalize()), f": {meaning}") for word, meaning in meanings.items()),
        buttons=[[lookup_button("Chart", "chart", rules)]],
    )
