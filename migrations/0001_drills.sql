-- Times are seconds since 1970, UTC. A community is a Telegram chat, a Discord server or
-- direct message, or the terminal.

CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (platform, user_id)
) STRICT;

-- Each value is stored as it would be typed after /settings.
CREATE TABLE settings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT;

CREATE TABLE runs (
    id           INTEGER PRIMARY KEY,
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community    TEXT NOT NULL,
    kind         TEXT NOT NULL,
    options      TEXT NOT NULL,  -- JSON: as typed after /drill
    system       TEXT NOT NULL,  -- JSON: a copy, so that the result outlives changes to it
    started_at   REAL NOT NULL,
    outcome      TEXT,           -- NULL while it runs, and after a crash
    cards_shown  INTEGER NOT NULL DEFAULT 0,
    deck_seconds REAL,           -- the pace achieved
    clips        INTEGER NOT NULL DEFAULT 0,
    paused       INTEGER NOT NULL DEFAULT 0,
    practice     INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX runs_by_community ON runs (community);

CREATE TABLE attempts (
    id          INTEGER PRIMARY KEY,
    run_id      INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,
    cards       TEXT NOT NULL,  -- shown since the last question: 'Th 2s'
    expected    TEXT NOT NULL,
    given       TEXT,           -- NULL when time ran out
    correct     INTEGER NOT NULL,
    seconds     REAL NOT NULL,
    practice    INTEGER NOT NULL,
    answered_at REAL NOT NULL
) STRICT;
CREATE INDEX attempts_by_run ON attempts (run_id);

-- Messages that may show cards, so that a restart can delete what a crash left behind.
CREATE TABLE card_messages (
    platform TEXT NOT NULL,
    handle   TEXT NOT NULL,
    address  TEXT NOT NULL,
    PRIMARY KEY (platform, handle)
) STRICT;
