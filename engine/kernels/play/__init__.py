"""Blackjack played at speed: one compiled round, shared by the simulator and the learner.

Compiled code sees only numbers and arrays. So ordinary Python first turns the rules into tables
(`states`), and a counter's strategy into more tables (`playbook`). `round` plays a round from a
`shoe` by looking things up in them, and asks a player's functions for each decision. `simulate`
brings a player who counts cards, and `learn` brings one who finds a strategy by trial and error.

The simulator also takes the `luck` out of each round, by judging every card against tables of
`worths`. `vectors` makes that quick.

The compiled functions sometimes do arithmetic with a truth value, since a branch that the processor
guesses wrongly costs more. `compiled` says how they are built.
"""
