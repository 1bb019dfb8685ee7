"""What `/hand`, `/chart`, `/edge`, `/indices`, `/system`, `/deal` and `/glossary` work out and say.

`consultation` gathers everything about one hand, `staged_round` plays a round from chosen cards,
and `index_choice` decides which indices a look-up goes by. `plain_words` finds the command that
some talk asks for, and `glossary` holds the terms. `hand_questions` reads a hand from talk, with
`card_words`, `sides`, `stated_counts` and `stated_rules`. `views` words the answers. Nothing here
is stored, and most of the commands are in `bot.queries`.
"""
