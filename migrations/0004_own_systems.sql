-- Buttons and settings name a system by its id, so none is used twice.
CREATE TABLE systems (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    spelling   TEXT NOT NULL,  -- the name as it is matched
    definition TEXT NOT NULL,  -- JSON
    UNIQUE (player_id, spelling)
) STRICT;

CREATE TABLE shared_systems (
    community TEXT NOT NULL,
    system_id INTEGER NOT NULL REFERENCES systems ON DELETE CASCADE,
    PRIMARY KEY (community, system_id)
) STRICT;
CREATE INDEX shared_systems_by_system ON shared_systems (system_id);

CREATE TABLE notes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    source    TEXT,  -- the file's name; NULL if typed
    title     TEXT NOT NULL,
    body      TEXT NOT NULL
) STRICT;
CREATE INDEX notes_by_player ON notes (player_id);

ALTER TABLE attempts ADD COLUMN topic TEXT NOT NULL DEFAULT 'count';
