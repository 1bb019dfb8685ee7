"""Simulated games: what to play, and what the outcome says.

`run` takes a `Scenario`, cuts it into the `jobs` that the compiled simulator plays, and gathers the
results into a `Run`. Every round is played for one unit a hand and kept in a `tally`, by the count
before it. The size of a bet changes no card, so ramps are priced from that, and `ramps` finds the
best ones.
EVs and their errors come from `batches`, which hold the results with the cards' luck taken out.
`difference` compares two runs.
"""
