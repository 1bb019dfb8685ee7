-- People quote a run by its id, so none is used twice.
CREATE TABLE simulations (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community   TEXT NOT NULL,
    scenario    TEXT NOT NULL,  -- JSON, with copies of the system and the indices
    ramp        TEXT NOT NULL,  -- JSON: [count, units] pairs
    tally       TEXT NOT NULL,  -- JSON: [count, rounds, net, sum of squares], in tenths of a unit
    batches     TEXT NOT NULL,  -- JSON: the EV of each equal part of the run
    finished_at REAL NOT NULL
) STRICT;
CREATE INDEX simulations_by_player ON simulations (player_id);
