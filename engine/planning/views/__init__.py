"""What `/plan` and `/plans` say.

`questions` asks what a bare `/plan` needs. A plan comes as a `ranking` of its games, the best
`game` in full, and then its `extras`: the offers and the plot of the cut. `card` makes the picture
to learn from, `listing` shows stored plans, and `training` says what Train changed. `words` has
the phrases that they share.
"""
