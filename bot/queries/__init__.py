"""The commands that look something up or work something out, in a chat and in the shell alike.

A query never sees a chat. It takes a `Request` and its options, and gives an `Answer` that holds
both messages and JSON. `query` defines these, `catalog` lists the queries, and each other module
declares one or two. `bot.commands.lookups` runs them in a chat, and `bot.one_shot` in the shell.
Their rules and wording are in `engine.lookups` and `engine.simulation`.
"""
