"""Runs the bot in a terminal, for the one person who is sitting at it.

`chat` is the `Chat` port. It keeps the messages and reads typed lines, and shows the messages on
one of two surfaces: `window`, a full-screen chat, or `lines`, plain text for pipes and scripts.
`labels` says which button a typed line presses, and `paths` lets a typed path stand in for an
attached file.

The window scrolls a `history` of `widgets`, under its `title`. Their text comes from `styling`, a
strategy chart from `chart`, and a table from `felt`, which draws its `hands` of `cards`.
"""
