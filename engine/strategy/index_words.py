"""The words in which books, forums and charts give indices. This file is only data."""

from engine.blackjack.hand import Action
from engine.blackjack.notation import HAND_SYNONYMS, RANK_NAMES, RUN_TOGETHER, VERSUS, plural_of
from engine.reading.bounds import BOUND_SYNONYMS
from engine.reading.vocabulary import Vocabulary

_WAYS_TO_WRITE_A_PAIR = ("Rs v", "pair R v", "pair Rs v", "pair R,R v")  # R is its rank

# These may stand before an equals sign.
OWN_NAMES = {"tc", "rc", "count", "index", "insurance", "insure", "ins", "ace", "ten", *Action}

INDEX_WORDS = Vocabulary(
    synonyms={
        **HAND_SYNONYMS,
        **{rank: "|".join(RANK_NAMES[rank]) for rank in ("a", "10", "j", "q", "k")},
        **BOUND_SYNONYMS,
        **{
            f"{rank} , {rank}": "|".join(map(plural_of, names))
            for rank, names in RANK_NAMES.items()
        },
        # Here the `a` is no ace.
        **{f"{VERSUS} {number}": f"against a {number}" for number in range(2, 11)},
        "t": "x",
        Action.STAND: "stands | stay | std",
        Action.HIT: "hits | draw",
        Action.DOUBLE: "doubles | double down | dbl | dd",
        Action.SPLIT: "splits | spl | sp",
        Action.SURRENDER: "sur | surr | late surrender | ls",
        "double / hit": "dh",
        "double / stand": "ds",
        "surrender / hit": "rh",
        "surrender / stand": "rs",
        "surrender / split": "rp",
        "insurance": "ins | ins. | even money",
        "else": "otherwise | or else",
        ";": ". | • | · | *",
        "fab-4": "fab 4 | fab four | surrenders",
        "i18": "i18 | i-18 | illustrious 18",
    },
    filler=(
        ": | = | -> | → | ( | ) | [ | ] | an | the | on | with | is | of | take | buy | dealer"
        " | dealer's | your | my | total | upcard | indices | only | and"
    ),
    # These end in the `v`, since `8s` or `S18` could be read in other ways anywhere else.
    phrases={
        **{
            f"{rank} , {rank} v": "|".join(way.replace("R", rank) for way in _WAYS_TO_WRITE_A_PAIR)
            for rank in (*RANK_NAMES, "t")
        },
        **{f"soft {total} v": f"s{total} v" for total in range(12, 22)},
        **{f"hard {total} v": f"h{total} v" for total in range(4, 22)},
    },
    run_together=RUN_TOGETHER,
)
