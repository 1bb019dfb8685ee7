-- For a miss that is no running count: its question and its verdict, as they were worded.
ALTER TABLE attempts ADD COLUMN explanation TEXT;

-- The questions of a near miss that are still to be retaken: the seed of their test, and their
-- numbers in it, as in '48213:3,17'.
ALTER TABLE course ADD COLUMN near_miss TEXT;
-- Whether the placing test let the learner go past the stage without passing it.
ALTER TABLE course ADD COLUMN skipped INTEGER NOT NULL DEFAULT 0;

-- The pace that counting drills have found for a player, in the system with this key.
CREATE TABLE paces (
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system       TEXT NOT NULL,
    deck_seconds REAL NOT NULL,
    PRIMARY KEY (player_id, system)
) STRICT, WITHOUT ROWID;
