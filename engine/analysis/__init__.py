"""The questions that take heavy computation, and what is made of the answers.

`jobs` declares the work, as values that a `Compute` hands to worker processes. The workers perform
it with `engine.kernels`, so nothing here is compiled and nothing does I/O.

- One hand: `unseen` makes the cards that it is played against.
- A game: `starting_hands` turns hands into a chart's rows, and `edge` prices each rule.
- A counting system: `crossings` finds its indices, `index_sets` picks those that a player gets, and
  `ratings` says how good its tags are.
- Play over many shoes: `simulation` plays it, `best_bets` fits bets to a bankroll, and `risk` and
  `bankroll` say what could happen to it.
- `learning` has a program find basic strategy by trial and error.
- `bisection` solves for a number that no formula gives.

Throughout, a card is its points (an ace is 1), `up` is the dealer's upcard, and an EV is an
expected win. docs/mathematics.md has the theory.
"""
