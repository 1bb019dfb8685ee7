"""What the simulation's commands say and plot.

A run is shown as its `results` and `by_count`, two runs as a `comparison`, and many as a `listing`.
`bankroll` words the advice of `/bankroll`, and `learning` the outcome of `/learn`. They write
their numbers with `figures`, which shows no more digits than are known.
"""
