-- Whether their name may show on the boards for everyone.
ALTER TABLE players ADD COLUMN listed INTEGER NOT NULL DEFAULT 0;

-- A scope is 'platform:community', or '' for everyone.
CREATE TABLE members (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    scope     TEXT NOT NULL,
    PRIMARY KEY (player_id, scope)
) STRICT, WITHOUT ROWID;

-- Kept up to date result by result, so that showing a board never adds anything up.
CREATE TABLE standings (
    scope      TEXT NOT NULL,
    board      TEXT NOT NULL,
    week       INTEGER NOT NULL,  -- counted from the Monday before 1970; 0 is all time
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    score      REAL,              -- higher is better; NULL until there are enough answers
    hits       INTEGER NOT NULL,
    asked      INTEGER NOT NULL,
    reached_at REAL NOT NULL,     -- breaks ties
    PRIMARY KEY (scope, board, week, player_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_in_order ON standings (scope, board, week, score DESC, reached_at);
CREATE INDEX standings_by_player ON standings (player_id);

-- SQLite may lack sqrt, so this score is close to the real one until the player's next answer.
INSERT INTO standings
SELECT platform || ':' || community, 'practice', 0, player_id,
       sum(correct) / (count(*) + 3.84), sum(correct), count(*), max(answered_at)
FROM attempts JOIN runs ON runs.id = run_id JOIN players ON players.id = player_id
WHERE topic = 'count' AND NOT attempts.practice AND outcome IS NOT 'void'
GROUP BY player_id, community;

INSERT INTO standings
SELECT platform || ':' || community, 'chips', 0, player_id, sum(net), 0, 0, max(settled_at)
FROM rounds JOIN players ON players.id = player_id WHERE for_wallet
GROUP BY player_id, community;

-- As openskill keeps them.
CREATE TABLE ratings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL
) STRICT;

CREATE TABLE race_results (
    id          INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community   TEXT NOT NULL,
    mode        TEXT NOT NULL,
    place       INTEGER NOT NULL,
    racers      INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    seconds     REAL NOT NULL,
    finished_at REAL NOT NULL
) STRICT;
CREATE INDEX race_results_by_player ON race_results (player_id);

-- Days are counted from 1970, in UTC.
CREATE TABLE daily_shoes (
    day   INTEGER PRIMARY KEY,
    cards TEXT NOT NULL  -- its stretches, with | between
) STRICT;

CREATE TABLE daily_results (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    marks     TEXT,  -- '110--', where - was practice; NULL while it runs, and if it was void
    streak    INTEGER NOT NULL,
    PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;
