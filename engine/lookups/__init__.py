"""What `/hand`, `/chart`, `/edge`, `/indices`, `/system` and `/deal` work out and say.

`consultation` gathers everything about one hand, `staged_round` plays a round from chosen cards,
and `index_choice` decides which indices a look-up goes by. `views` words the answers. Nothing
here is stored, and the commands themselves are in `bot.queries`.
"""
