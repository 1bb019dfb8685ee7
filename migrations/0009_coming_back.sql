-- Leaderboards.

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

-- Drills and the course.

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

-- The daily, reminders, and cards that are sent to friends.

-- How hard the day's cards are, from 1 to 7. Those of earlier formats all came two to a frame.
ALTER TABLE daily_shoes ADD COLUMN level INTEGER NOT NULL DEFAULT 2;

-- The time spent answering. It is NULL for a try that was begun in an earlier format.
ALTER TABLE daily_results ADD COLUMN seconds REAL;
-- Why the try has no place among the day's: 'stopped', 'helped', 'own' or 'untimed'.
ALTER TABLE daily_results ADD COLUMN unplaced TEXT;
-- Whether the player has been told that a missed day ended the streak that this try left.
ALTER TABLE daily_results ADD COLUMN loss_told INTEGER NOT NULL DEFAULT 0;
UPDATE daily_results SET unplaced = 'untimed' WHERE marks IS NULL OR length(marks) = 5;
CREATE INDEX daily_results_by_day ON daily_results (day, unplaced, marks, seconds);

-- When its player last sent the bot anything. A reminder stops a week after that.
ALTER TABLE reminders ADD COLUMN active_at REAL NOT NULL DEFAULT 0;
UPDATE reminders SET active_at = CAST(strftime('%s', 'now') AS REAL);

-- How a running count's cards were shown, as engine/drills/outline.py writes it. It is NULL for any
-- other answer, for cards that were not shuffled for the one run, and in earlier formats.
ALTER TABLE attempts ADD COLUMN outline TEXT;

-- Cards that a player has sent to friends, with how the sender did.
CREATE TABLE challenges (
    code           TEXT PRIMARY KEY,
    player_id      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    source         TEXT NOT NULL,  -- 'run 12' or 'day 20880'
    script         TEXT NOT NULL,  -- JSON: the frames, the questions and the pace
    score          TEXT NOT NULL,  -- JSON
    news_left      INTEGER NOT NULL,  -- how many more friends' results the sender will be told of
    closes_at      REAL NOT NULL,
    UNIQUE (player_id, source)
) STRICT;
CREATE INDEX challenges_by_closing ON challenges (closes_at);

-- Each friend's first try at them.
CREATE TABLE challenge_tries (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    code        TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    score       TEXT NOT NULL,  -- JSON
    is_news     INTEGER NOT NULL,  -- the sender has yet to be told of it
    finished_at REAL NOT NULL,
    PRIMARY KEY (player_id, code)
) STRICT;
CREATE INDEX challenge_tries_by_code ON challenge_tries (code);
CREATE INDEX challenge_tries_to_tell ON challenge_tries (finished_at) WHERE is_news;
