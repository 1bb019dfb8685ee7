"""`/hand`."""

from bot.options import COUNT, INDICES, RULES, SYSTEM
from bot.queries.query import Answer, Query, Request
from engine.blackjack.cards import letter
from engine.blackjack.notation import read_composition, read_matchup
from engine.blackjack.shorthand import shorthand
from engine.chat.commands import Command
from engine.chat.options import Notation, Option
from engine.lookups.consultation import Enquiry, consult
from engine.lookups.views.hand import hand

_EXAMPLE = "T,6 v 10"


async def _hand(request: Request) -> Answer:
    values = request.values
    matchup = values.get("hand") or read_matchup(_EXAMPLE)
    enquiry = Enquiry(
        matchup,
        request.rules,
        request.system,
        request.indices,
        values.get("count"),
        values.get("unseen"),
    )
    result = await consult(request.compute, enquiry)
    return Answer(
        hand(result, is_example="hand" not in values),
        {
            "rules": shorthand(enquiry.rules),
            "hand": [letter(card) for card in matchup.hand],
            "up": letter(matchup.up),
            "ev": result.values.evs,
            "best": result.values.best,
            "play": result.advice.action,
            "accepted": sorted(result.accepted),
            "source": result.indices.source,
            **({} if result.insure is None else {"insure": result.insure}),
        },
    )


_OPTIONS = (
    Option(
        "hand",
        "Your cards against the dealer's",
        Notation("such as T,6 v 10 or soft 18 v 9", read_matchup),
        "A,7 v 9",
    ),
    Option(
        "count",
        "True count; the running count if the system is unbalanced",
        COUNT,
        "2",
    ),
    RULES,
    Option(
        "unseen",
        "Exactly which cards are left, hole card included",
        Notation("ranks and amounts, such as A:10 2:6 T:40", read_composition),
        "A:4 5:3 9:6 T:20",
    ),
    SYSTEM,
    INDICES,
)
HAND = Query(Command("hand", "The right play for a hand, and why", _OPTIONS), _hand)
