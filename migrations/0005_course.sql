-- Of a play: 'T,6 v T', or with the count where an index had a say, 'T,6 v T @ +1'.
ALTER TABLE attempts ADD COLUMN item TEXT;

-- In both tables, the system is its key, or '' for what holds whatever one counts with.
CREATE TABLE course (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system    TEXT NOT NULL,
    stage     TEXT NOT NULL,
    done      INTEGER NOT NULL,  -- answers running, or tests passed
    fast      INTEGER NOT NULL,  -- answers running that were fast enough for honours
    passed    INTEGER NOT NULL,
    honours   INTEGER NOT NULL,
    PRIMARY KEY (player_id, system, stage)
) STRICT;

CREATE TABLE reviews (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system      TEXT NOT NULL,
    item        TEXT NOT NULL,
    -- The memory model of FSRS: 1 is learning, 2 review and 3 relearning.
    state       INTEGER NOT NULL,
    stability   REAL NOT NULL,
    difficulty  REAL NOT NULL,
    reviewed_at REAL NOT NULL,
    due_at      REAL NOT NULL,
    PRIMARY KEY (player_id, system, item)
) STRICT;

CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    minute    INTEGER NOT NULL,  -- of the day, in the zone
    zone      TEXT NOT NULL,
    next_at   REAL NOT NULL
) STRICT;
CREATE INDEX reminders_by_time ON reminders (next_at);
