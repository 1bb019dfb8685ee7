"""The counting systems that players bring, and share with their chats.

`names` says which system a name means, what a copy is called, and how many are kept. `keeping` says
which saved choices a new version outdates. `store` has a player's `Library` of systems, and `views`
has the messages about it.
"""
