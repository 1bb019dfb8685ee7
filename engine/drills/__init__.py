"""Drills: cards on a timer, and quizzes.

A kind of drill (`kind`, with one file for each in `kinds/`) turns a player's `options` and
`context` into `steps`, and words its own questions and verdicts. The `runner` plays any kind's
steps in a chat, in the order of their `agenda`. It shows cards through the `projector`, leaves
questions to `asking`, and keeps the `results`. Its `policy` is what another feature makes of the
answers: a review, a pass or a rank.

`plays`, `trays` and `landmarks` are questions that several kinds ask, and `reasons` says why a play
is right. `codes` packs a drill into a button or a link.
"""
