"""The learner: plays hands, and averages what each action went on to win (Monte Carlo control).

It sees the hand, the upcard, the legal actions and the reward, and nothing of the calculator.

An episode is one round. A move is greedy if it has the best average so far. Epsilon is the chance
that the learner picks among all the legal moves at random, to find out more about them.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.analysis.learning import LEARNED_ROWS, EpisodesJob, Estimate, Experience, Study, Variant
from engine.blackjack.cards import DECK_SIZE, POINTS, TEN
from engine.blackjack.hand import Action, is_surrender_before_the_peek
from engine.blackjack.rules import HoleCard, Rules
from engine.blackjack.seat import CHIP
from engine.kernels.hands import Floats, Integers
from engine.kernels.play.compiled import compiled, get, inlined
from engine.kernels.play.round import Turn, play_round
from engine.kernels.play.shoe import Shoe, initial_count, new_shoe, player_random, shuffle
from engine.kernels.play.states import ACTION_CODES, STAND, WIDTH, State, Tables, tabulate
from engine.strategy.chart import row_of, total_row

_ACTIONS = len(Action)
# The shoe is shuffled after a fixed number of rounds, since a cut card would change the odds from
# those of a fresh shoe.
_ROUNDS_A_DECK = 4
_OTHER_PLAYERS = 0
_SPOTS = 1
_MOST_MOVES = 21  # in one hand
# Doubles and splits are only ever first moves, and close calls among them need many trials.
_FIRST_MOVE_EPSILON = 0.3

# A state's row of `legal`, like the `trail`, is a list that keeps its length in its first place.
_LENGTH = 0
_FIRST_ENTRY = 1
_LEGAL_WIDTH = 8

# Where each row, upcard and action has its place in a learner's `values` and `weights`.
_PLACES = {
    (row, up, action): (row_number * WIDTH + up) * _ACTIONS + code
    for row_number, row in enumerate(LEARNED_ROWS)
    for up in POINTS
    for action, code in ACTION_CODES.items()
}


class _Learner(NamedTuple):
    """What the learner may do, what it has found so far, and the moves of the hand in play."""

    rows: Integers  # by state: its place in LEARNED_ROWS
    legal: Integers  # by state: the codes of the actions to choose from, standing first
    values: Floats  # the weighted average of each move's rewards
    weights: Floats  # the total weight behind each of those averages
    trail: Integers  # the place in `values` of each move of this hand
    greedy_chances: Floats  # beside `trail`: the chance that a greedy move had; 0 for any other
    first_move_epsilon: float
    later_epsilon: float


def learn(job: EpisodesJob) -> Experience:
    """Plays the job's episodes, and returns its experience with what they taught added."""
    rules = _as_learned(job.study.rules)
    tables, states = tabulate(rules)
    learner = _new_learner(job.study, states, job.experience)
    shoe = new_shoe(rules.decks, tags=[0] * DECK_SIZE, start=0, seed=job.seed)
    _play_episodes(tables, shoe, learner, job.episodes, rounds_a_shoe=_ROUNDS_A_DECK * rules.decks)
    return {
        move: Estimate(value=float(learner.values[place]), weight=float(learner.weights[place]))
        for move, place in _PLACES.items()
        if learner.weights[place]
    }


def _as_learned(rules: Rules) -> Rules:
    """Returns the game to learn from: these rules, or others with the same best plays and edge.

    If surrender comes before the peek, a first move risks a blackjack and a later one does not, so
    their rewards could not share an average. With original bets only, all moves risk it alike.
    """
    if is_surrender_before_the_peek(TEN, rules):
        return replace(rules, hole_card=HoleCard.ORIGINAL_BETS_ONLY)
    return rules


def _new_learner(study: Study, states: Sequence[State], experience: Experience) -> _Learner:
    is_casino = study.variant is Variant.CASINO
    rows = np.zeros(len(states), np.int64)
    legal = np.zeros((len(states), _LEGAL_WIDTH), np.int64)
    for number, state in enumerate(states):
        codes = [ACTION_CODES[action] for action in state.legal if action in study.variant.actions]
        legal[number, _LENGTH] = len(codes)
        legal[number, _FIRST_ENTRY : _FIRST_ENTRY + len(codes)] = codes
        if len(codes) > 1:
            # To a learner who cannot split, a pair is only a total.
            row = row_of(state.hand) if is_casino else total_row(state.hand)
            rows[number] = LEARNED_ROWS.index(row)

    values = np.zeros(len(LEARNED_ROWS) * WIDTH * _ACTIONS)
    weights = np.zeros_like(values)
    for move, estimate in experience.items():
        values[_PLACES[move]] = estimate.value
        weights[_PLACES[move]] = estimate.weight

    return _Learner(
        rows=rows,
        legal=legal.ravel(),
        values=values,
        weights=weights,
        trail=np.zeros(_FIRST_ENTRY + _MOST_MOVES, np.int64),
        greedy_chances=np.zeros(_FIRST_ENTRY + _MOST_MOVES),
        first_move_epsilon=max(study.epsilon, _FIRST_MOVE_EPSILON) if is_casino else study.epsilon,
        later_epsilon=study.epsilon,
    )


@compiled
def _play_episodes(
    tables: Tables, shoe: Shoe, learner: _Learner, episodes: int, rounds_a_shoe: int
) -> None:
    drawn = 0
    for episode in range(episodes):
        if episode % rounds_a_shoe == 0 or drawn > shoe.size:
            drawn = 0
            shuffle(shoe, first=0, last=shoe.size, end=shoe.size, count=initial_count(shoe))
        learner.trail[_LENGTH] = 0
        played = play_round(
            tables, shoe, drawn, _OTHER_PLAYERS, _SPOTS, learner, _decide, _never_insures
        )
        _credit(learner, played.net / CHIP)
        drawn = played.drawn


@inlined
def _credit(learner: _Learner, reward: float) -> None:
    """Takes a hand's reward into the averages of its moves, working back from the last.

    A reward says nothing of a move that was followed by a random one. Leaving those out, and
    weighting the rest for it, learns the best play and not the best erratic play.
    """
    weight = 1.0
    for move in range(learner.trail[_LENGTH], 0, -1):
        place = np.uint64(learner.trail[move])
        learner.weights[place] += weight
        share = weight / learner.weights[place]
        learner.values[place] += share * (reward - learner.values[place])
        if not learner.greedy_chances[move]:
            break
        weight /= learner.greedy_chances[move]


@inlined
def _decide(learner: _Learner, shoe: Shoe, turn: Turn) -> int:
    """Makes the greedy move, or now and then a random one, and adds it to the trail."""
    choices = get(learner.legal, turn.state * _LEGAL_WIDTH + _LENGTH)
    if choices == 1:
        return STAND
    first_choice = turn.state * _LEGAL_WIDTH + _FIRST_ENTRY
    cell = (get(learner.rows, turn.state) * WIDTH + turn.up) * _ACTIONS

    greedy = STAND
    for choice in range(1, choices):
        other = get(learner.legal, first_choice + choice)
        if learner.values[np.uint64(cell + other)] > learner.values[np.uint64(cell + greedy)]:
            greedy = other
    if turn.was_split:  # the reward is the split's, so its hands are played as well as is known
        return greedy

    move = learner.trail[_LENGTH] + 1
    learner.trail[_LENGTH] = move
    epsilon = learner.first_move_epsilon if move == _FIRST_ENTRY else learner.later_epsilon
    action = greedy
    draw = player_random(shoe)
    if draw < epsilon:
        # The draw is evenly spread below epsilon, so it serves to pick the move as well.
        picked = min(int(draw / epsilon * choices), choices - 1)
        action = get(learner.legal, first_choice + picked)
    learner.trail[move] = cell + action
    greedy_chance = 1 - epsilon + epsilon / choices
    learner.greedy_chances[move] = greedy_chance * (action == greedy)
    return action


@inlined
def _never_insures(learner: _Learner, shoe: Shoe, drawn: int, hole: int) -> bool:
    return False
