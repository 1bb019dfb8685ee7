-- Money is in tenths of a chip.

CREATE TABLE wallets (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    balance   INTEGER NOT NULL CHECK (balance >= 0),
    granted   INTEGER NOT NULL  -- the starting bankroll and every reload, which are not winnings
) STRICT;

-- Chips on a table. They have left the wallet, and go back when the round settles.
CREATE TABLE stakes (
    round_id  TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES wallets ON DELETE CASCADE,
    purpose   TEXT NOT NULL,
    amount    INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (round_id, player_id, purpose)
) STRICT;

CREATE TABLE rounds (
    id         INTEGER PRIMARY KEY,
    round_id   TEXT NOT NULL,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community  TEXT NOT NULL,
    for_wallet INTEGER NOT NULL,
    net        INTEGER NOT NULL,
    rules      TEXT NOT NULL,
    cards      TEXT NOT NULL,  -- the player's and the dealer's, in the order that replays them
    settled_at REAL NOT NULL,
    UNIQUE (round_id, player_id)
) STRICT;
CREATE INDEX rounds_by_player ON rounds (player_id);

CREATE TABLE decisions (
    id         INTEGER PRIMARY KEY,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    topic      TEXT NOT NULL,
    chosen     TEXT NOT NULL,
    advised    TEXT NOT NULL,
    correct    INTEGER NOT NULL,
    hinted     INTEGER NOT NULL,
    running    REAL NOT NULL,
    true_count REAL,           -- NULL for an unbalanced system
    system     TEXT NOT NULL,
    rules      TEXT NOT NULL,
    matchup    TEXT,           -- 'T,6 v T'
    hands      INTEGER NOT NULL,
    unseen     TEXT NOT NULL,  -- JSON: cards of each value, aces first
    practice   INTEGER NOT NULL,
    decided_at REAL NOT NULL
) STRICT;
CREATE INDEX decisions_by_player ON decisions (player_id, topic);

-- Only shoes that are no longer in play.
CREATE TABLE shoes (
    code        TEXT PRIMARY KEY,
    rules       TEXT NOT NULL,
    cards       TEXT NOT NULL,
    spots       INTEGER NOT NULL,
    finished_at REAL NOT NULL
) STRICT;

-- Each value is stored as it would be typed after /rules.
CREATE TABLE community_settings (
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (platform, community, name)
) STRICT;
