"""The words in which books, forums and tables' placards give rules. This file is only data.

Every token is known without being listed here, and so is the rule book's own wording of it.
"""

from engine.blackjack.rulebook import RULEBOOK
from engine.reading.vocabulary import Vocabulary

_SYNONYMS = {
    "no": "not | non | never | without | w/o | cannot | can't | doesn't | not allowed to",
    "banned": "none | not allowed | not offered | not permitted | not available | n/a | disallowed",
    "allowed": "permitted | offered | available | ok",
    "or": "nor",
    "and": "& | + | plus | but",
    ",": "; | . | ( | ) | [ | ] | • | · | *",
    "of": "out of",
    "3:2": "3:2 | 3 to 2 | 3-2 | 3/2 | pays 1.5",
    "6:5": "6:5 | 6 to 5 | 6-5 | 6/5 | pays 1.2",
    "1:1": "1:1 | 1 to 1 | pays even money | pay even money",
    "insurance": "even money offered | even money allowed",
    "other-payout": "2:1 | 2 to 1 | 7:5 | 7 to 5 | 7/5 | 5:4 | 5 to 4",
    "%": "percent | per cent | pct",
    "$": "€ | £ | usd | dollar | dollars | euro | euros",
    "limit": "min | minimum | max | maximum | limits",
    "1": "one | single",
    "2": "two",
    "3": "three",
    "4": "four",
    "5": "five",
    "6": "six",
    "7": "seven",
    "8": "eight",
    "10": "ten | tens",
    "17": "seventeen",
    "1.5 deck": "1 1/2 deck | 1 1/2 decks | deck and a half",
    "0.5 deck": "half deck | half a deck | half of a deck",
    "2 deck": "double deck | double decks | doubledeck",
    "50 %": "half the shoe",
    "2 / 3 share": "two thirds",
    "3 / 4 share": "three quarters",
    "deck": "decks | pack | packs | dk | number of decks",
    "card": "cards",
    "hand": "hands",
    "ace": "aces",
    "against": "v | v. | vs | vs. | versus",
    "except": "excluding | but not",
    "hit": "hits | hitting | draw | draws | drawing",
    "stand": "stands | standing | stay | stays",
    "double": "doubles | doubling | dbl",
    "get": "gets | receive | receives",
    "split": "splits | splitting",
    "resplit": "resplits | resplitting | re-split | re-splits | re-splitting",
    "surrender": "surr | sur | surrenders | surrendering",
    "peek": "peeks | peeking | peak | peaks",
    "bet": "bets | wager",
    "pen": "penetration | pen. | cut card at",
    "dealt": "deal | deals | dealt out | played | cut at | shuffle at | shuffle after",
    "cut": "cuts | cut off | cuts off | cutoff | cut out | behind | cut card",
}

_FILLER = (
    ": | = | - | a | an | the | to | up to | on | for | with | is | are | be | has | does | all"
    " | every | only | may | can | must | allowed to | you | your | player | players | dealer"
    " | dealer's | blackjack | blackjacks | bj | natural | naturals | game | table | rule | rules"
    " | shoe | pitch | face up | face down | hand held | handheld | hand shuffled | down"
    " | first | pair | pairs | maximum of | max of | before a shuffle | about | approx | ~"
    " | of the cards | of the shoe | w/ | sc | pv | pays | pay | paying | payout | payoff | paid"
)

_PHRASES = {
    "1 deck": "sd",
    "2 deck": "dd",
    "S17": "stand 17 | stand 17s | stand soft 17 | stand soft 17s | soft 17 stand",
    "H17": "hit 17 | hit soft 17 | hit soft 17s | soft 17 hit",
    "DOA": (
        "da2 | double any | double anything | double any 2 | double any 2 cards"
        " | double 2 cards | dd any 2 | dd any 2 cards"
    ),
    "D9": "d9-11 | d9-10-11 | d9,10,11 | d9/10/11 | dd 9-11",
    "D10": "d10-11 | d10,11 | d10/11 | dd 10-11",
    "DAS": "ds | ddas | dd after split | double split | double after any split",
    "NDAS": "nds | nodas",
    "SP2": "spl1 | nrs | split once | split 1 time | split 2 hands | 2 hands",
    "SP3": (
        "spl2 | rs3 | split twice | split 2 times | resplit once | split to 3 | resplit to 3"
        " | resplit to 3 hands | 3 hands | max 3 hands"
    ),
    "SP4": (
        "spl3 | rs4 | resplit | split 3 times | resplit twice | resplit 3 times | split to 4"
        " | resplit to 4 | resplit to 4 hands | 4 hands | max 4 hands"
    ),
    "SP4 NRSA": "resplit except aces | resplit to 4 hands except aces | split 4 hands except aces",
    "RSA": "aces resplit | resplit of aces",
    "RSA or HSA": "resplit or hit split aces | hit or resplit split aces | hit or resplit aces",
    "RSA and HSA": "resplit and hit split aces | hit and resplit split aces | hit and resplit aces",
    "NRSA": "split aces once | aces split once",
    "HSA": "split aces hit",
    "NHSA": "split aces get 1 card | split aces 1 card | 1 card split aces",
    "LS": "surrender | surrender late | lsr",
    "NS": "nls | nsr | nsurr",
    "ES": "surrender early | full early surrender | esr",
    "ES10": (
        "es against 10 | early surrender against 10 | early surrender 10"
        " | early surrender except against ace | early surrender, except against ace"
        " | early surrender not against ace | early surrender except ace"
        " | es10, no surrender against ace | early surrender against 10, no surrender against ace"
    ),
    "PEEK": "american | ahc | checks",
    "drawing": "stand hard 17 | draw to 16",
    "hole-card": "hole card | holecard",
    "ENHC": "nhc | european | euro style | nopeek",
    "OBO": "original bet | lose original bet | loses original bet | loses original bet against",
    # Rules that we know, and do not offer.
    "charlie": "charlie | charlies | 5 card charlie | 6 card charlie | 7 card charlie",
    "obbo": "obbo | original and busted bets",
    "bb+1": "bb+1",
    "csm": (
        "csm | csms | continuous shuffler | continuous shuffle | continuous shuffling"
        " | continuous shuffling machine | continuous shuffle machine"
    ),
    "dsa": "dsa | double split aces",
    "da3": "da3 | double any number of cards | double 3 cards | double any 3 cards",
    "variant": (
        "spanish | spanish 21 | pontoon | switch | free bet | freebet | double exposure"
        " | super fun | superfun"
    ),
    "late-but-ace": "surrender except against ace | late surrender except against ace",
    "peek-ace": "peeks for aces only",
    "push-22": "push 22 | pushes 22 | 22 push | 22 pushes",
    "ties-lose": "ties lose | wins ties",
    # What is said of a table, but changes none of its odds.
    "mid-shoe": "nmse | nms | nm | no mid entry | no midshoe entry | no midshoe | no mid",
    "side-bet": "side bet | 21+3 | lucky ladies | lucky lucky | match | perfect | buster",
    "insurance": "insurance | insurance pays 2 to 1",
    "machine": "asm | auto shuffler | automatic shuffler | machine shuffled",
}

# What `no` makes of each rule that can be denied. None is nothing that needs saying.
DENIED = {
    "H17": "S17",
    "S17": "H17",
    "DAS": "NDAS",
    "SP4": "SP2",
    "RSA": "NRSA",
    "HSA": "NHSA",
    "LS": "NS",
    "ES": None,
    "ES10": None,
    "PEEK": "ENHC",
    "hole-card": "ENHC",
    "OBO": None,
}

# Two tokens of one rule mostly contradict each other. These make one variant together.
TOGETHER = {
    frozenset(("LS", "ES10")): "LS ES10",
    frozenset(("LS", "ES")): "ES",
    frozenset(("ENHC", "OBO")): "OBO",
}

# What each rule that we do not offer means for a counter. The figures are Wizard of Odds'.
NOT_OFFERED = {
    "charlie": (
        "a Charlie, where enough cards win by themselves. With six or seven it adds under 0.2% and "
        "changes few plays, so leave it out. With five it adds about 1.5%, and needs its own chart"
    ),
    "obbo": (
        "OBBO, where a blackjack takes busted bets as well as original ones. It costs about 0.01% "
        "more than OBO, so use that"
    ),
    "bb+1": (
        "BB+1, where a blackjack takes busted bets and one more. It costs about 0.01% more than "
        "OBO, so use that"
    ),
    "csm": (
        "a continuous shuffler. It takes each round's cards back, so there is nothing to count: "
        "find another table. For its chart and edge, leave it out"
    ),
    "other-payout": (
        "that payout, only 3:2, 6:5 and 1:1. Each tenth of a bet on a blackjack is worth about "
        "0.45%, and changes no play"
    ),
    "dsa": "doubling split aces. It adds a little to HSA, which is the closest that I have",
    "da3": "doubling on three cards or more. It adds about 0.2%, so leave it out to be safe",
    "variant": "that variant. It is another game, in which my chart and indices would be wrong",
    "late-but-ace": (
        "a late surrender that leaves out the ace. It is a little worse than LS. If you may "
        "surrender before a blackjack is known, it is ES10"
    ),
    "peek-ace": (
        "a dealer who peeks only under an ace. It costs about 0.1%, so ENHC is the closest, "
        "except against an ace"
    ),
    "push-22": (
        "a dealer's 22 that pushes. It costs about 7%, and comes only in other games, in which my "
        "chart and indices would be wrong"
    ),
    "ties-lose": "ties that lose. That costs about 9%, which no count wins back",
}

# What a reply calls each thing that is left out, since it changes no odds.
LEFT_OUT = {
    "mid-shoe": "no mid-shoe entry",
    "side-bet": "side bets",
    "machine": "the shuffling machine",
}
LIMITS = "the table's limits"

# These are always so.
GOES_WITHOUT_SAYING = ("hole-card", "insurance", "drawing")

# These may stand before an equals sign, as in `DAS = yes`.
OWN_NAMES = {"decks", "das", "rsa", "hsa", "ls", "es", "surrender", "peek", "bj", "pen", "cut"}


def _phrases() -> dict[str, str]:
    """Adds the rule book's own words to the phrases.

    A wording that denies another, as `no surrender` does, is left to the grammar.
    """
    phrases = dict(_PHRASES)
    for rule in RULEBOOK:
        if rule.is_range:
            continue
        for variant in rule.variants:
            own = [variant.token, variant.name, variant.in_words]
            spellings = [each for each in own if not each.startswith(("no ", "you may not "))]
            phrases[variant.token] = "|".join([phrases.get(variant.token, ""), *spellings])
    return phrases


RULE_WORDS = Vocabulary(synonyms=_SYNONYMS, filler=_FILLER, phrases=_phrases())
