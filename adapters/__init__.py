"""Holds everything that knows a platform, a screen or a picture format.

`telegram`, `discord` and `terminal` each implement the engine's `Chat` port, and turn their
platform's input into the engine's events. Markup, escaping and rate limits are their business, so
the engine never sees them. `platform` says what the program needs in order to serve Telegram or
Discord, `budget` holds writes to their rate limits, `message_order` knows whether a message has
others below it, `long_messages` sends one in the parts that `splitting` makes of it, and `render`
draws the pictures.
"""
