"""The leaderboards.

`entries` declares each board, and how a result adds to a player's entry on it. `pages` decides
which page of which board a request shows, and `interest` chooses for a request that names none.
`store` keeps the entries up to date as other features record results, and reads pages of them,
which `views` puts into messages. `naming` asks whether a player's name may be shown to everyone.
"""
