"""What everything that runs over time in a chat has in common: drills, races, tables and jobs.

Each is a `session`: one task, with an inbox, that ends in an `outcome`. The `registry` starts
sessions and hands input to them. Cards go up only through a `screen`, and `store` lists what is
under way, so that `recovery` can tidy up after a crash. `answers` takes counts by button, and
`fair_play` decides whether a run counts. `tidying` keeps the chat short.
A `job` is the session of a long computation.
"""
