"""Serves the bot on Discord, through discord.py.

Input comes in through `platform`, which logs in and stays connected, and `client`, which turns
direct messages and interactions into events. An interaction is a slash command (built by `slash`),
a press or a submitted text box, and `responder` gives each the one response that Discord demands.

Output goes through `chat`, the `Chat` port. `markup` puts a message in Discord's terms, and one of
the two `routes` carries it: the channel, which all can read, or an interaction's token.
"""
