-- Each browser that is signed in to the page.
CREATE TABLE page_sign_ins (
    token_hash TEXT PRIMARY KEY,  -- SHA-256, in hex. Only the browser has the token itself
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    address    TEXT NOT NULL,  -- of the chat that they came from
    expires_at REAL NOT NULL
) STRICT;
CREATE INDEX page_sign_ins_by_player ON page_sign_ins (player_id, expires_at);
CREATE INDEX page_sign_ins_by_expiry ON page_sign_ins (expires_at);
