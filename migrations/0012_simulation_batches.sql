-- What a run won at each count, with the luck taken out. A run with no rows here has its luck left
-- in, and only such a run has anything in simulations.batches.
CREATE TABLE simulation_batches (
    simulation_id INTEGER NOT NULL REFERENCES simulations ON DELETE CASCADE,
    player_id     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    count         REAL NOT NULL,
    rounds        TEXT NOT NULL,  -- JSON: how many each batch of shoes had at this count
    wins          TEXT NOT NULL,  -- JSON: what those won, in millionths of a unit
    PRIMARY KEY (simulation_id, count)
) STRICT;
CREATE INDEX simulation_batches_by_player ON simulation_batches (player_id);
