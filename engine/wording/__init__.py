"""Wording that several features share. Each feature keeps the rest in its own `views`.

`phrases` puts numbers, cards and names into words, and `buttons` leads from one feature to
another. `tags` and `readings` describe a counting system and a shoe. `problems` is what the bot
says when it cannot do as asked.
"""
