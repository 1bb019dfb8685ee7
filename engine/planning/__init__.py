"""`/plan`: which of some games to play, what to bet in it, and a card to learn that from.

A `trip` is what was asked: the games, a bankroll and some limits. `game_notation` reads its games,
`money` its sums, and `choices` fills in the rest. The `planner` simulates each game twice, once to
fit the bets and once to price them, and gives a `plan`. `speed` turns its rounds into hours, and
`offers` lists what else is worth trying. `store` keeps plans, `training` makes one the player's
settings, and `views` words it all.

The fitting, the simulator and the risk are those of `/simulate` and `/bankroll`.
"""
