"""A challenge: cards that one player has counted, sent to friends to count as practice.

`script` holds the cards and turns them back into a drill's steps, `sources` says which cards may be
sent, and `drill` plays them. `terms` has the limits, and says who did better. A challenge is found
by one of the `codes`.
"""
