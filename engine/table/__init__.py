"""The blackjack table, where up to seven people play a real shoe with a coach.

The rules are pure. `state` is the table itself: its shoe, its seats and the round in play. `setup`,
`house` and `replay` say what kind of table it is, `bets` and `wallet` what may be staked, and
`count_checks` when the count is asked. The `coach` turns what a `player` does into `decisions`,
which an `exam` may hold to a standard, and which `slips` prices afterwards.

One task plays all of that in a chat. Begin with `run`, the table's life, and then `round`, which is
one round from its bets to its results. Other tasks reach them only through the inbox in `session`,
which `input` reads. The `painter` keeps the round's message up to date, and the `ledger` writes
down chips and decisions before they are shown. Wording is in `views`, and SQL in `store`.

All money is in tenths of a chip.
"""
