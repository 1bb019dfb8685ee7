"""Monte Carlo control: plays hands, and averages what each action went on to win.

It sees the hand, the upcard, the legal actions and the reward, and nothing of the calculator.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.analysis.learning import LEARNED_ROWS, EpisodesJob, Estimate, Experience, Variant
from engine.blackjack.cards import DECK, POINTS
from engine.blackjack.hand import Action
from engine.blackjack.seat import CHIP
from engine.kernels.hands import Floats, Integers
from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.round import play_round
from engine.kernels.play.shoe import Shoe, chance, new_shoe, shuffle
from engine.kernels.play.states import STAND, WIDTH, Tables, tabulate
from engine.strategy.chart import row_of, total_row

_ACTIONS = len(Action)
# A fixed number, since a cut card would change the odds from those of a fresh shoe.
_ROUNDS_A_DECK = 4
_LONGEST_HAND = 21
# Doubles and splits are only ever first moves, and close calls among them need many trials.
_FIRST_MOVE_EPSILON = 0.3


class _Learner(NamedTuple):
    rows: Integers  # by state
    legal: Integers  # by state: how many actions, then the actions
    values: Floats  # by row, upcard and action
    weights: Floats
    # This hand's moves: how many, then the place of each in `values`.
    trail: Integers
    odds: Floats  # of each move, if it was the greedy one; otherwise 0
    random: NDArray[np.uint64]
    first_epsilon: float
    epsilon: float


def learn(job: EpisodesJob) -> Experience:
    study = job.study
    tables, states = tabulate(study.rules)
    casino = study.variant is Variant.CASINO
    rows = np.zeros(len(states), np.int64)
    legal = np.zeros((len(states), 8), np.int64)
    for number, (hand, actions) in enumerate(states):
        codes = [list(Action).index(each) for each in actions if each in study.variant.actions]
        legal[number, : len(codes) + 1] = [len(codes), *codes]
        if len(codes) > 1:
            rows[number] = LEARNED_ROWS.index(row_of(hand) if casino else total_row(hand))
    places = {
        (row, up, action): (number * WIDTH + up) * _ACTIONS + code
        for number, row in enumerate(LEARNED_ROWS)
        for up in POINTS
        for code, action in enumerate(Action)
    }
    values, weights = np.zeros((2, len(LEARNED_ROWS) * WIDTH * _ACTIONS))
    for key, estimate in job.experience.items():
        values[places[key]], weights[places[key]] = estimate
    shoe = new_shoe(study.rules.decks, [0] * len(DECK), 0, job.seed)
    learner = _Learner(
        *(rows, legal.ravel(), values, weights),
        *(np.zeros(_LONGEST_HAND + 1, np.int64), np.zeros(_LONGEST_HAND + 1), shoe.random),
        max(study.epsilon, _FIRST_MOVE_EPSILON * casino),
        study.epsilon,
    )
    _play(tables, shoe, learner, job.episodes, _ROUNDS_A_DECK * study.rules.decks)
    return {
        key: Estimate(float(values[place]), float(weights[place]))
        for key, place in places.items()
        if weights[place]
    }


@compiled
def _play(tables: Tables, shoe: Shoe, learner: _Learner, episodes: int, a_shoe: int) -> None:
    drawn = 0
    for episode in range(episodes):
        if episode % a_shoe == 0 or drawn > shoe.size:
            drawn = 0
            shuffle(shoe, 0, shoe.size, shoe.size, shoe.running[0])
        learner.trail[0] = 0
        net, drawn = play_round(tables, shoe, drawn, 1, learner, _decide, _declines)
        # A reward says nothing of a move that was followed by a random one. Leaving those out,
        # and weighting the rest for it, learns the best play and not the best erratic play.
        weight = 1.0
        for move in range(learner.trail[0], 0, -1):
            place = np.uint64(learner.trail[move])
            learner.weights[place] += weight
            share = weight / learner.weights[place]
            learner.values[place] += share * (net / CHIP - learner.values[place])
            if not learner.odds[move]:
                break
            weight /= learner.odds[move]


@inlined
def _decide(
    it: _Learner, shoe: Shoe, mine: bool, split: bool, state: int, up: int, drawn: int, hole: int
) -> int:
    choices = get(it.legal, 8 * state)
    if choices == 1:
        return STAND
    first = (get(it.rows, state) * WIDTH + up) * _ACTIONS
    greedy = STAND
    for number in range(2, choices + 1):
        other = get(it.legal, 8 * state + number)
        if it.values[np.uint64(first + other)] > it.values[np.uint64(first + greedy)]:
            greedy = other
    if split:  # the reward is the split's, so its hands are played as well as is known
        return greedy
    move = it.trail[0] = it.trail[0] + 1
    epsilon = it.first_epsilon if move == 1 else it.epsilon
    action, draw = greedy, chance(it.random)
    if draw < epsilon:
        action = get(it.legal, 8 * state + 1 + min(int(draw / epsilon * choices), choices - 1))
    it.trail[move] = first + action
    it.odds[move] = (1 - epsilon + epsilon / choices) * (action == greedy)
    return action


@inlined
def _declines(it: _Learner, shoe: Shoe, drawn: int, hole: int) -> bool:
    return False
