"""The table's SQL, with a module for each kind of record.

`wallets` moves chips, and `rounds` settles them and keeps the cards for replays. `decisions` holds
what was graded, and `house` a chat's settings for its tables.
"""
