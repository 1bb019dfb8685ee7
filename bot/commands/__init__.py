"""The commands of the chat, in a file for each feature.

A command is a `Handler`: a name, typed options, traits, and a function that calls the feature in
the engine and sends its message. A command decides who may do a thing, and where; the rules of the
game and the trainer are the engine's. `catalog` lists them all, for the router, the platforms'
menus and `/help`.
"""
