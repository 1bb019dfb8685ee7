"""A player's own pace: found by their counting drills, unless they have set one.

`rules` says how a run moves that pace, and how it is fitted to a chat. `store` keeps it and finds
a player's earlier bests. `practice` is the drill of `/drill`, which uses both.
"""
