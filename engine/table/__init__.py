"""The blackjack table, where up to seven people play a real shoe with a coach.

The rules are pure. `state` is the table itself: its `seating`, its shoe and the round in play,
which leaves `moments` to be shown. `setup`, `house`, `shoes`, `speed`, `replay` and `rematch` say
what kind of table it is, `bets` and `wallet` what a `wager` may stake, and `count_checks` when the
count is asked. The `coach` turns what a `player` does into `decisions`, which fill a `scorecard`
for the `standings`, which an `exam` may hold to a standard, and which `slips` prices afterwards. A
`sloppy` dealer makes mistakes for players to catch, and the `news` is of who has left.

One task plays all of that in a chat. Begin with `run`, the table's life, and then `round`, which
goes through `betting`, `dealing`, the turns and the `results`. Between rounds come `questions`.
Other tasks reach them only through the inbox in `session`, which `input` reads. The `painter` keeps
the round's message up to date, and the `ledger` writes down chips and decisions before they are
shown. `mentions` and `remarks` are what people are told unasked. Wording is in `views`, the `keys`
of its buttons apart, and SQL is in `store`.

All money is in tenths of a chip.
"""
