"""Counting systems, and the counts that they give.

A `system` is data: a tag for each card, which is what the card adds to the count, and where the
count starts. `catalog` holds the built-in ones, and `gauge` the extra readings that a person's
own system may have. `tracker` follows a shoe with a system, and `true_count` divides its running
count by the decks left.

The *working count* is the one that bets and plays go by: the true count of a balanced system, and
the running count of an unbalanced one. `scale` says what it means for the unseen cards, and a
`ramp` says what to bet at it. `occasions` says how often each count comes. `notation` reads and
writes counts, `ramp_notation` reads ramps, and `one_bet` reads the bet of a single round.
"""
