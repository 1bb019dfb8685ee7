"""The commands of the chat, in a file for each feature.

A command is a `Handler`: a name, typed options, traits, and a function that calls the feature in
the engine and sends its message. No rule of the game or the trainer lives here. `catalog` lists
them all, for the router, the platforms' menus and `/help`.
"""
