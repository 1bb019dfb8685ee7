"""The heavy computation: the exact calculator, and in `play` the simulator and the learner.

Only worker processes import this package, since it loads numba. They come in through `jobs`, which
performs the jobs that `engine.analysis` declares.

The calculator is built in layers. `hands` numbers every hand that a player can hold, and `dealer`
finds how the dealer finishes against each. From those, `values` prices standing, hitting and
doubling, and `splits` prices splitting. `calculator` puts them together for one upcard, and `game`
for all ten. The layers up to `calculator` take several shoes in one call, since a set of indices
needs each hand at many counts. `removal` measures how the results move as single cards leave the
deck. `caching` keeps compiled code on disk.

Throughout, a card is its points (an ace is 1), `up` is the dealer's upcard, and an EV is an
expected win in first bets. docs/mathematics.md has the theory.
"""
