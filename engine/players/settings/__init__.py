"""What a player chooses with `/settings`, and how it is kept.

`rows` declares each setting's stored name, reader and writer, and turns rows into a `Profile`.
`store` has the SQL that saves and forgets them, and `loading` reads a player's whole profile.
`changes` says what a request to change settings means, and `views` has the overview and its menus.
"""
