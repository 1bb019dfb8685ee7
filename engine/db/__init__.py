"""The SQLite database, and what every feature's SQL shares. Features keep their own in `store`.

`schema` opens the file and brings it up to date, and `files` checks and copies it. `database` is
the connection that all tasks share, and a `snapshot` is another, for one long read. A `store` is
the database with the person who is asking. `players` and `communities` hold people, chats and their
settings. `copies` turns systems and indices into the JSON that results keep.
"""
