"""Simulated learners with known faults, for measuring the diagnosis."""

from engine.blackjack.cards import DECK, Rank
from engine.coaching.diagnosis.habits import Sample, WrongTag, diagnose
from engine.counting.catalog import SYSTEMS

QUESTIONS = 30
# Each gives the error of one answer, knowing how many cards there were.
SLIPS = {
    "either way": lambda random, _: random.choice((-2, -1, -1, 1, 1, 2)) * (random.random() < 0.3),
    "one way": lambda random, _: random.choice((1, 1, 2)) * (random.random() < 0.3),
    "one way, mostly": lambda random, _: 1 * (random.random() < 0.75),
    "one way, by the card": lambda random, n: -sum(random.random() < 0.08 for _ in range(n)),
    "wild": lambda random, _: random.randint(-4, 4),
}
_SYSTEMS = [SYSTEMS[key] for key in ("hi-lo", "ko", "zen", "wong-halves", "hi-opt-ii")]


def cards_in_a_drill(random):
    return random.randint(10, 25)


def cards_at_a_table(random):
    """Gives a stretch's length when the count is asked at random, about once a deck."""
    return 5 + int(random.expovariate(1 / 47))


def answers(random, system, counted, length=cards_in_a_drill):
    samples, shoe, start = [], [], 0
    for _ in range(QUESTIONS):
        if len(shoe) < 60:
            shoe, start = random.sample(DECK * 6, 312), system.initial_count(6)
        cards = [shoe.pop() for _ in range(min(length(random), len(shoe)))]
        samples.append(Sample(cards, start + system.count(cards), counted(cards, start)))
        start = samples[-1].expected
    return samples


def named_rightly(random, slip_rate, length=cards_in_a_drill):
    """Whether the rank and its wrong tag are both named after the last question."""
    system, rank = random.choice(_SYSTEMS), random.choice(list(Rank))
    tag = system.tags[rank]
    shift = random.choice([each for each in (-tag, -2 * tag, 1, -1) if each])

    def counted(cards, start):
        slip = random.choice((-2, -1, -1, 1, 1, 2)) * (random.random() < slip_rate)
        return start + system.count(cards) + shift * sum(c.rank is rank for c in cards) + slip

    found = diagnose(answers(random, system, counted, length), system)
    return bool(found) and found.habit == WrongTag(rank.label, shift)


def falsely_diagnosed(random, slips, every=1, length=cards_in_a_drill):
    """Whether any habit is named, when asked after every so many questions."""
    system = random.choice(_SYSTEMS)
    samples = answers(
        random,
        system,
        lambda cards, at: at + system.count(cards) + SLIPS[slips](random, len(cards)),
        length,
    )
    return any(diagnose(samples[:n], system) for n in range(every, QUESTIONS + 1, every))
