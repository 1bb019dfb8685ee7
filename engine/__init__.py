"""The game and the trainer, with no platform in them.

The lower half is in layers, and does no I/O. `blackjack` is the game, `counting` the systems and
`strategy` the charts and indices. `analysis` asks for the heavy mathematics, which `kernels` does
in a worker process, and `files` reads what people upload. `chat` is the port to the platforms.

The upper half has a folder for each feature, with its rules, session, wording and SQL: `home`,
`course`, `compete`, `table`, `coaching`, `drills`, `simulation`, `lookups`, `boards` and `players`.
What they share is in `runtime`, `wording` and `db`.
"""
