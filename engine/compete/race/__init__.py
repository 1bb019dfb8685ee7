"""A race: a group counts the same cards, round after round.

`scoring` has its rules and `session` plays it. `ratings` moves when one is finished.
"""
