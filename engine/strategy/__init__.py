"""The right play for a hand.

A `chart` is basic strategy, and `indices` are the counts at which to leave it. Both are plain
values, which `engine.analysis` works out. `grader` puts the two together, and is the only judge
of a play. `index_notation` reads and writes indices, with `index_words` and `index_grammar`, and
`published` holds the best-known set.
"""
