"""The one way of reading what counters write: rules, ramps, hands, indices and tags.

Each of those has a `Vocabulary`, which is tables of data, and a small grammar:

    "6 decks, dealer hits on soft 17"
    6 · decks · , · dealer · hits · on · soft · 17      the text is split into words
    6 · deck · , · hit · soft · 17                      synonyms are mapped, and filler is dropped
    6 · deck · , · H17                                  phrases are mapped

The grammar takes from those `Words` until none is left, or refuses the one that it is stuck on. So
only filler is ever passed over, and a word that could change a meaning must never be filler. Where
two readings are plausible, it raises `InDoubt` with both.

`vocabulary` makes the words, `words` hands them to a grammar, and `bounds` reads the phrases that
ramps and indices share, such as `TC ≥ +2` or `0 and below`.
"""
