-- Whether they have been asked if their name may show on the boards for everyone, or have said.
ALTER TABLE players ADD COLUMN asked_about_name INTEGER NOT NULL DEFAULT 0;
UPDATE players SET asked_about_name = listed;

-- When each board was last played for in a chat, and by whom.
CREATE TABLE last_played (
    scope     TEXT NOT NULL,
    board     TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    played_at REAL NOT NULL,
    PRIMARY KEY (scope, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX last_played_by_player ON last_played (player_id);
