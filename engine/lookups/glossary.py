"""Every term that the bot prints, with its meaning.

The manual's `glossary.md` holds the same text, and a test says where the two differ. The rules'
shorthand is worded by the rule book, so a new rule is explained without a change here.
"""

import re
from dataclasses import dataclass

from engine.blackjack.rulebook import RULEBOOK
from engine.blackjack.rules import Rules
from engine.text import squash


@dataclass(frozen=True, slots=True)
class Entry:
    """One term. Its meaning is in whole sentences, for someone who has never played."""

    name: str
    meaning: str
    also: tuple[str, ...] = ()  # other names that it is found by, apart from plurals


@dataclass(frozen=True, slots=True)
class Section:
    """Terms that belong together. They are few enough for each to have a button."""

    title: str
    entries: tuple[Entry, ...]


_HANDS = (
    Entry(
        "Blackjack",
        "The game: get closer to 21 than the dealer without going over. Also its best hand: an "
        "ace and a ten as your first two cards, which usually wins 15 for a bet of 10.",
        also=("natural", "bj", "21"),
    ),
    Entry(
        "Card values",
        "2 to 10 are worth their number. J, Q and K are worth 10, and T stands for any card "
        "worth 10. A is an ace, worth 11, or 1 if 11 would take you over 21.",
        also=("ace", "ten", "T", "picture", "face card", "jack", "queen", "king", "rank"),
    ),
    Entry(
        "Soft hand",
        "A hand with an ace that counts as 11. A,6 is soft 17. One more card can't bust it, "
        "because the ace can drop to 1.",
        also=("soft", "soft total"),
    ),
    Entry(
        "Hard hand",
        "A hand with no ace that counts as 11. 10,6 is hard 16, and so is 10,5,A.",
        also=("hard", "hard total"),
    ),
    Entry("Pair", "Two cards of the same value, such as 8,8 or K,10. You may split them."),
    Entry(
        "Bust",
        "To go over 21. You lose at once, even if the dealer busts later.",
        also=("busting", "busted"),
    ),
    Entry("Push", "A tie with the dealer. You keep your bet.", also=("tie",)),
    Entry(
        "Dealer",
        "The casino's player, who has no choices: the dealer takes cards up to 16 and stops from "
        "17. In some games the dealer takes another on a soft 17.",
    ),
    Entry(
        "Upcard",
        "The dealer's face-up card. 16 v 10 means your 16 against an upcard of 10.",
        also=("v", "vs"),
    ),
    Entry(
        "Hole card",
        "The dealer's face-down card. In most games the dealer peeks at it before you play, to "
        "check for a blackjack.",
        also=("peek",),
    ),
)

_PLAYS = (
    Entry("Hit", "Take another card. A chart writes it as H.", also=("hitting", "H")),
    Entry("Stand", "Take no more cards. A chart writes it as S.", also=("standing", "stay", "S")),
    Entry(
        "Double",
        "Double your bet, and take exactly one more card. A chart writes Dh if you should hit "
        "where you may not double, and Ds if you should stand.",
        also=("double down", "doubling", "doubling down", "D", "Dh", "Ds"),
    ),
    Entry(
        "Split",
        "Play a pair as two hands, each with its own bet. To resplit is to split one of those "
        "again. A chart writes it as P.",
        also=("splitting", "resplit", "P"),
    ),
    Entry(
        "Surrender",
        "Give up your first two cards, and get half your bet back. Not every game allows it. A "
        "chart writes Rh, Rs or Rp: where you may not surrender, hit, stand or split.",
        also=("surrendering", "late surrender", "R", "Rh", "Rs", "Rp"),
    ),
    Entry(
        "Insurance",
        "A side bet, offered when the dealer shows an ace, that the dealer has blackjack. It "
        "costs half your bet and pays 2 to 1. Say no, unless the count is high.",
        also=("insure",),
    ),
    Entry(
        "Even money",
        "Insurance on your own blackjack: you win the amount of your bet, whatever the dealer has.",
    ),
    Entry(
        "Basic strategy",
        "The best play for each hand against each upcard, when you know nothing of the count. "
        "/chart shows it.",
        also=("chart", "strategy"),
    ),
    Entry(
        "Index",
        "The count at which the best play for a hand changes. With an index of +2 for 12 v 3, "
        "you stand at +2 or more, and hit below it. Published indices come from books, and "
        "generated ones are worked out for your game.",
        also=("indices", "index play", "deviation", "published indices", "generated indices"),
    ),
    Entry(
        "Illustrious 18",
        "Don Schlesinger's list of the 18 most valuable indices for Hi-Lo. His Fab 4 are the "
        "four most valuable for surrender.",
        also=("I18", "Fab 4"),
    ),
)

_TABLE = (
    Entry("Deck", "52 cards: four each of A, 2 to 10, J, Q and K."),
    Entry(
        "Shoe",
        "The decks that are shuffled together and dealt from, often six. Also all the rounds "
        "from one shuffle to the next. A hot shoe is one that reaches high counts.",
        also=("hot shoe",),
    ),
    Entry(
        "Shuffle",
        "All the cards are mixed again, so your count starts afresh. The first round after it "
        "is dealt off the top.",
        also=("off the top",),
    ),
    Entry(
        "Discard tray",
        "Where used cards are stacked. Its height tells you how many decks are gone, and so how "
        "many are left.",
        also=("tray", "discards", "decks left"),
    ),
    Entry(
        "Penetration",
        "How much of the shoe is dealt before a shuffle, such as 75%. More is better for a "
        "counter.",
        also=("pen", "cut card"),
    ),
    Entry("Round", "One deal: everyone bets, plays a hand and is paid."),
    Entry("Spot", "A place for one hand at the table. With two spots you play two hands a round."),
    Entry("Pitch", "A way of dealing in which other players' cards stay face down until shown."),
    Entry("Limits", "The smallest and the largest bet that a table takes."),
    Entry(
        "Chips",
        "Play money, which can't be bought or cashed. /bank shows yours, and reloads them.",
        also=("bank", "reload"),
    ),
    Entry(
        "Table night",
        "A contest at one table. Everyone starts with the same stack of chips, the buy-in.",
        also=("night", "buy-in", "stack"),
    ),
    Entry(
        "Coach",
        "It checks your plays, bets and counts at a table. A slip is one that was wrong, and a "
        "close call is one that was too near to mark wrong.",
        also=("slip", "close call"),
    ),
)

_COUNTING = (
    Entry(
        "Card counting",
        "Keeping one number in your head that tells whether many tens and aces are still to "
        "come. They favour you, so you bet more when they are.",
        also=("counting", "counting cards", "counter"),
    ),
    Entry(
        "Tag",
        "What a card adds to your count. In Hi-Lo, 2 to 6 are +1, 7 to 9 are 0, and tens and "
        "aces are -1.",
    ),
    Entry(
        "Running count",
        "The tags of all the cards that you have seen since the shuffle, added up. In Hi-Lo, "
        "5, K, 3 goes +1, 0, +1. RC for short.",
        also=("RC", "count"),
    ),
    Entry(
        "True count",
        "The running count divided by the decks left. +6 with 3 decks left is a true count of "
        "+2. TC for short.",
        also=("TC",),
    ),
    Entry(
        "Estimate",
        "How finely you judge the decks left for a true count: to a whole deck, a half, a "
        "quarter, or exactly.",
        also=("half estimate", "deck estimation"),
    ),
    Entry(
        "Rounding",
        "How a true count becomes a whole number. Floor goes down, so -1.2 is -2. Truncate drops "
        "the fraction, so -1.2 is -1. Round takes the nearest.",
        also=("floor", "floored", "truncate", "truncated"),
    ),
    Entry(
        "Side count",
        "A second number that you keep beside the count: how many aces you have seen. With "
        "aces=bets, extra aces left raise the count that you bet by.",
        also=("ace side count",),
    ),
    Entry(
        "Rich shoe",
        "A shoe with more tens and aces left than usual. A poor one has fewer. Some systems name "
        "these conditions.",
        also=("rich", "poor", "condition"),
    ),
)

_SYSTEMS = (
    Entry(
        "System",
        "A way of counting: a tag for each card. /system lists them, and takes your own.",
        also=("counting system",),
    ),
    Entry(
        "Hi-Lo",
        "The best-known system, and the one to start with. 2 to 6 count +1, 7 to 9 count 0, and "
        "tens and aces count -1.",
        also=("high low",),
    ),
    Entry(
        "Balanced",
        "A system whose tags add up to 0 over a deck, as Hi-Lo's do. You bet by its true count.",
        also=("balanced system", "balanced count"),
    ),
    Entry(
        "Unbalanced",
        "A system whose tags do not add up to 0, such as KO. You bet by its running count, so "
        "there is nothing to divide.",
        also=("unbalanced system", "unbalanced count"),
    ),
    Entry("Key count", "In an unbalanced system, the running count from which you bet more."),
    Entry(
        "Pivot",
        "In an unbalanced system, the running count that means the same edge however many decks "
        "are left.",
    ),
    Entry(
        "Betting correlation",
        "How well a system tells you when to bet more. 1 is perfect. BC for short.",
        also=("BC",),
    ),
    Entry(
        "Playing efficiency",
        "How well a system tells you when to leave basic strategy. The best reach about 0.7. PE "
        "for short.",
        also=("PE",),
    ),
    Entry(
        "Insurance correlation",
        "How well a system tells you when to take insurance. 1 is perfect. IC for short.",
        also=("IC",),
    ),
)

_BETTING = (
    Entry(
        "Edge",
        "The share of each bet that one side wins in the long run. A house edge of 0.5% costs "
        "you 5 for every 1,000 that you bet.",
        also=("house edge", "advantage"),
    ),
    Entry("Unit", "The amount that bets are measured in. If it is 10 chips, 4 units are 40."),
    Entry(
        "Ramp",
        "How many units you bet at each count. 1:1 2:2 3:4 means 1 unit up to +1, 2 units at +2, "
        "and 4 units from +3. 3:2x4 would be two hands of 4 units each.",
        also=("bet ramp", "betting ramp"),
    ),
    Entry(
        "Spread",
        "Your smallest and largest bet. 1-12 means from 1 unit to 12.",
        also=("bet spread",),
    ),
    Entry("Flat betting", "Betting the same, whatever the count.", also=("flat", "flat bet")),
    Entry(
        "Sit out",
        "To watch a round without betting, as counters do when the count is low.",
        also=("sitting out",),
    ),
    Entry(
        "Back-counting",
        "Counting a table from behind, and betting only once the count is high. Also called "
        "wonging.",
        also=("wonging", "back-count"),
    ),
    Entry(
        "Leaving a shoe",
        "Going to a fresh shoe when the count is low. In a ramp, -2:leave leaves at -2 and below. "
        "At a table, tap New shoe.",
        also=("wonging out", "wong out", "new shoe"),
    ),
    Entry("Bankroll", "All the money that you have set aside to play with."),
    Entry(
        "Risk of ruin",
        "The chance of losing your whole bankroll: in one trip, or for life if you play on and on.",
        also=("ruin", "RoR", "risk"),
    ),
    Entry(
        "Kelly",
        "The size of bet that grows a bankroll fastest. If you never resize, its risk of ruin is "
        "13.5%. Half Kelly bets half as much, for a risk of 1.8%.",
        also=("Kelly criterion", "half Kelly", "Kelly fraction"),
    ),
)

_FIGURES = (
    Entry(
        "Simulation",
        "The bot plays millions of rounds to see what a way of playing wins. Each stored result "
        "is a run.",
        also=("run",),
    ),
    Entry(
        "EV",
        "Expected value: what you win or lose on average. An EV of -0.54 loses 54 for every 100 "
        "that you bet.",
        also=("expected value",),
    ),
    Entry(
        "SD",
        "Standard deviation: how far luck typically moves one round's result from the EV. Among "
        "rules, SD means a single deck.",
        also=("standard deviation", "variance"),
    ),
    Entry(
        "Standard error",
        "The ± beside a simulated figure. The true value is within twice that, 19 times in 20.",
        also=("error",),
    ),
    Entry(
        "N0",
        "How many rounds a winning game takes to outweigh luck. After N0 rounds, 5 in 6 players "
        "are ahead.",
    ),
    Entry(
        "SCORE",
        "One number for ranking games, which weighs the win against the swings. It is 1,000,000 "
        "divided by N0, and 50 is good.",
    ),
    Entry("Benchmark", "A game with published results, to check the simulation against."),
    Entry("Seed", "The number that fixes a simulation's shuffles. The same seed repeats them."),
    Entry("Episode", "One hand that the program in /learn plays to teach itself."),
    Entry("Epsilon", "How often the program in /learn tries a play at random."),
)

_PRACTICE = (
    Entry("Drill", "A short exercise in one skill, such as keeping the count.", also=("quiz",)),
    Entry("Frame", "The cards that a counting drill shows at one time."),
    Entry("Pace", "How fast the cards come, in seconds a deck or seconds a frame."),
    Entry("Check", "A stop in a drill or at a table, at which you are asked for the count."),
    Entry(
        "Clip",
        "A drill's cards as a short video, for a pace that is too fast for the chat to show live.",
        also=("live",),
    ),
    Entry(
        "Stage",
        "One step of the course: a lesson, and a test with a mark to pass. Honours is a pass at a "
        "harder mark. The placing test finds the stage at which you should start.",
        also=("course", "honours", "placing test"),
    ),
    Entry("Test-out", "The course's last test: two shoes at a table, with no help."),
    Entry("Review", "Plays that you missed come back in /review, less often as you learn them."),
    Entry(
        "Race",
        "Everyone in a group counts the same cards. In a knockout, a miss puts you out. Your "
        "rating is your strength in races: it rises when you beat others, most if they're good.",
        also=("knockout", "rating"),
    ),
    Entry(
        "Daily challenge",
        "One counting drill a day, with the same cards for everyone, and one try. Your streak is "
        "how many days in a row you have passed it.",
        also=("daily", "daily shoe", "streak"),
    ),
    Entry(
        "Ranked run",
        "A drill of a fixed kind that counts for the leaderboards. With help it becomes practice. "
        "If the chat loses its cards it is void, and counts neither way.",
        also=("ranked", "practice", "void"),
    ),
)

SECTIONS = {
    "hands": Section("Cards and hands", _HANDS),
    "plays": Section("Plays", _PLAYS),
    "table": Section("At the table", _TABLE),
    "counting": Section("Counting", _COUNTING),
    "systems": Section("Counting systems", _SYSTEMS),
    "betting": Section("Betting", _BETTING),
    "figures": Section("Simulations", _FIGURES),
    "practice": Section("Practice", _PRACTICE),
}
ENTRIES = tuple(entry for section in SECTIONS.values() for entry in section.entries)
# By each of its names, squashed.
ENTRY_NAMED = {squash(name): entry for entry in ENTRIES for name in (entry.name, *entry.also)}

_SHORTEST_SINGULAR = 3  # letters, so that "is" and "as" are no plurals
# These are everyday words too, so a text that uses one need not be about its entry.
_EVERYDAY_NAMES = ("Check", "Round", "Dealer", "Deck", "Blackjack", "Limits")


def entry_named(text: str) -> Entry | None:
    """Finds the entry for `true count`, `TC`, `hi lo`, `pushes` or `soft 17`."""
    if total := re.fullmatch(r"(?i)(soft|hard) ?(1\d|2[01]|[4-9])", text):
        text = total[1]
    if not re.fullmatch(r"\w[\w -]*", text):  # or else `+21` and `2:1` would be 21
        return None
    name = squash(text)
    singulars = [name.removesuffix("s"), name.removesuffix("es")]
    for spelling in (name, *(word for word in singulars if len(word) >= _SHORTEST_SINGULAR)):
        if spelling in ENTRY_NAMED:
            return ENTRY_NAMED[spelling]
    return None


def terms_in(text: str) -> list[Entry]:
    """Lists the entries whose names a text uses."""
    return [
        entry
        for entry in ENTRIES
        if entry.name not in _EVERYDAY_NAMES
        and re.search(rf"(?i)\b{re.escape(entry.name)}s?\b", text)
    ]


def shorthand_meanings() -> dict[str, str]:
    """Gives the meaning of every rules token. A range has only its default, as an example."""
    meanings: dict[str, str] = {}
    for rule in RULEBOOK:
        variants = [rule.variant_in(Rules())] if rule.is_range else rule.variants
        meanings |= {variant.token: variant.in_words for variant in variants}
    return meanings
