-- Sessions under way, so that a restart can tell their chats what became of them.
CREATE TABLE live_sessions (
    id       TEXT PRIMARY KEY,
    platform TEXT NOT NULL,
    address  TEXT NOT NULL
) STRICT, WITHOUT ROWID;
