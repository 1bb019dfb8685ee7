-- For a running count, the cards shown since the player was last told it, as in 'Th 2s'. It is NULL
-- for any other decision, and for a count from an earlier format.
ALTER TABLE decisions ADD COLUMN cards TEXT;
