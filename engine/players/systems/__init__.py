"""The counting systems that players bring, and share with their chats.

`names` has the rules: which system a name means, what a copy is called, and how many are kept.
`store` has a player's `Library` of them, and `views` has the messages about it.
"""
