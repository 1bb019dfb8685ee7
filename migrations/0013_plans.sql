-- How many times a run's player went to a fresh shoe.
ALTER TABLE simulations ADD COLUMN shoes_abandoned INTEGER NOT NULL DEFAULT 0;

-- People quote a plan by its id, so none is used twice.
CREATE TABLE plans (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    trip      TEXT NOT NULL,  -- JSON: the games, the bankroll and the limits that were given
    offers    TEXT NOT NULL,  -- JSON: what else was tried in the best game, and what it would add
    cuts      TEXT NOT NULL,  -- JSON: the best game's bets at other depths of the cut
    made_at   REAL NOT NULL
) STRICT;
CREATE INDEX plans_by_player ON plans (player_id);

CREATE TABLE planned_games (
    plan_id   INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rank      INTEGER NOT NULL,  -- from 1 for the best
    game      TEXT NOT NULL,  -- JSON: its bets and figures, with copies of the system and the indices
    PRIMARY KEY (plan_id, rank)
) STRICT;
CREATE INDEX planned_games_by_player ON planned_games (player_id);
