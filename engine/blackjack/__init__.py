"""The game of blackjack itself, with no counting and no strategy.

`cards`, `hand` and `shoe` are the pieces. `round` plays one round from the deal to the payment:
it keeps a `seat` for each bet, and reports what a player would see as `events`. `composition`
describes a shoe by how many cards of each value it holds, for the mathematics.

`rules` holds the values that differ between tables, and `rulebook` names and words each of them.
`cut` places the cut card. `shorthand` writes rules as `6D H17`, and reads them with `rule_words`,
`rule_grammar` and `cut_grammar`. `rule_codes` packs them into digits for a button. `notation` reads
cards and hands as people type them, and `moves` holds the words for a player's moves.
"""
