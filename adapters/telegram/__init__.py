"""Serves the bot on Telegram, through python-telegram-bot.

Input comes in through `platform`, which logs in and polls, and `updates`, which turns each update
into an event. Output goes through `chat`, the `Chat` port, with `markup` writing its HTML and
keyboards. Every chat makes its requests through `api`, which budgets and retries them.
"""
