-- A new player's default ramp suits a game of one or two decks. Those who have already learned the
-- shoe's ramp for every game keep it.
ALTER TABLE players ADD COLUMN keeps_shoe_ramp INTEGER NOT NULL DEFAULT 0;
UPDATE players SET keeps_shoe_ramp = 1;
