BEGIN TRANSACTION;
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
INSERT INTO "attempts" VALUES(1,1,'5h Ac 6d Js 2c Qs As 7h 2h Qc 4h 9s Kd 6c 8d 7c Qh 4d Th Ks 9h 5c 5d 3d Jc Kc 8s Tc 6h Td 2s Jd','-4','-3',0,0.0,0,1.79821249811082506178e+09);
INSERT INTO "attempts" VALUES(2,1,'4c 3h 8c Ad 2d 6s 3s Ah','+1','+1',1,0.0,0,1.79821249812120270727e+09);
INSERT INTO "attempts" VALUES(3,2,'9s Ks 3c 7s 4s 7c Th Ac Kc As 2d 8h 5c 9c Qd 4h Kh 2h 5d Tc 9d 4c Kd 5h','+1','+1',1,0.0,0,1.79821249813987445826e+09);
INSERT INTO "attempts" VALUES(4,2,'Qh 3s Td 2s Ah 8c 4d Ts','-2','-2',1,0.0,0,1.79821249815010523794e+09);
INSERT INTO "attempts" VALUES(5,2,'2c Js Ad 7d 8s 5s 6h 3d','+2','+2',1,0.0,0,1.79821249815760231022e+09);
CREATE TABLE card_messages (
    platform TEXT NOT NULL,
    handle   TEXT NOT NULL,
    address  TEXT NOT NULL,
    PRIMARY KEY (platform, handle)
) STRICT;
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (platform, user_id)
) STRICT;
INSERT INTO "players" VALUES(1,'telegram','42','Zoë');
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
INSERT INTO "runs" VALUES(1,1,'42','count','{"decks": "1", "cards": "8", "delay": "2", "checks": "3", "system": "zen", "show": "emoji"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null}',1.79821249809433889388e+09,'finished',40,13.0,0,0,0);
INSERT INTO "runs" VALUES(2,1,'42','count','{"decks": "1", "cards": "8", "delay": "2", "checks": "3", "system": "zen", "show": "emoji"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null}',1.79821249812664532658e+09,'finished',40,13.0,0,0,0);
CREATE TABLE settings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT;
INSERT INTO "settings" VALUES(1,'decks','1');
INSERT INTO "settings" VALUES(1,'show','emoji');
INSERT INTO "settings" VALUES(1,'system','zen');
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX runs_by_community ON runs (community);
CREATE INDEX attempts_by_run ON attempts (run_id);
COMMIT;
PRAGMA user_version = 1;
