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
INSERT INTO "attempts" VALUES(1,1,'5h Ac 6d Js 2c Qs As 7h 2h Qc 4h 9s Kd 6c 8d 7c Qh 4d Th Ks 9h 5c 5d 3d Jc Kc 8s Tc 6h Td 2s Jd','-4','-3',0,0.0,0,1798212502.14859);
INSERT INTO "attempts" VALUES(2,1,'4c 3h 8c Ad 2d 6s 3s Ah','+1','+1',1,0.0,0,1.79821250216263818738e+09);
INSERT INTO "attempts" VALUES(3,2,'9s Ks 3c 7s 4s 7c Th Ac Kc As 2d 8h 5c 9c Qd 4h Kh 2h 5d Tc 9d 4c Kd 5h','+1','+1',1,0.0,0,1.79821250218416047103e+09);
INSERT INTO "attempts" VALUES(4,2,'Qh 3s Td 2s Ah 8c 4d Ts','-2','-2',1,0.0,0,1.79821250219594168666e+09);
INSERT INTO "attempts" VALUES(5,2,'2c Js Ad 7d 8s 5s 6h 3d','+2','+2',1,0.0,0,1.79821250220722460744e+09);
CREATE TABLE card_messages (
    platform TEXT NOT NULL,
    handle   TEXT NOT NULL,
    address  TEXT NOT NULL,
    PRIMARY KEY (platform, handle)
) STRICT;
CREATE TABLE community_settings (
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (platform, community, name)
) STRICT;
INSERT INTO "community_settings" VALUES('telegram','42','limits','5-50');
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
INSERT INTO "decisions" VALUES(1,1,'bet','10','5',0,1,0.0,0.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%',NULL,1,'[]',0,1.79821250523548793794e+09);
INSERT INTO "decisions" VALUES(2,1,'bet','10','5',0,1,-1.0,-1.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%',NULL,1,'[]',0,1.79821250524170255661e+09);
INSERT INTO "decisions" VALUES(3,1,'insurance','decline','decline',1,1,-3.0,-1.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','T,7 v A',1,'[22, 24, 22, 24, 24, 24, 23, 24, 24, 94]',0,1.79821250524482202527e+09);
INSERT INTO "decisions" VALUES(4,1,'play','hit','stand',0,1,-3.0,-1.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','T,7 v A',1,'[22, 24, 22, 24, 24, 24, 23, 24, 24, 94]',0,1.7982125052485730648e+09);
INSERT INTO "decisions" VALUES(5,1,'bet','10','5',0,1,-4.0,-1.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%',NULL,1,'[]',0,1.79821250525420665736e+09);
INSERT INTO "decisions" VALUES(6,1,'play','hit','hit',1,1,-4.0,-1.0,'zen','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','T,2 v 7',1,'[22, 23, 22, 24, 24, 24, 21, 24, 24, 92]',0,1.79821250525824832917e+09);
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL,
    UNIQUE (platform, user_id)
) STRICT;
INSERT INTO "players" VALUES(1,'telegram','42','Zoë');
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
INSERT INTO "rounds" VALUES(1,'d6045bd4d94f4e5a9192f672e752d5aa-0',1,'42',1,150,'6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','As 3s Qs 3h',1.79821250523576974867e+09);
INSERT INTO "rounds" VALUES(2,'d6045bd4d94f4e5a9192f672e752d5aa-1',1,'42',1,-100,'6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','Ts Ah 7s 7c Ks',1.79821250524881410593e+09);
INSERT INTO "rounds" VALUES(3,'d6045bd4d94f4e5a9192f672e752d5aa-2',1,'42',1,-100,'6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','Th 7c 2h 4c Jd',1798212505.25847);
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
INSERT INTO "runs" VALUES(1,1,'42','count','{"decks": "1", "cards": "8", "delay": "2", "checks": "3", "system": "zen", "show": "emoji"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null}',1.79821250212985754013e+09,'finished',40,13.0,0,0,0);
INSERT INTO "runs" VALUES(2,1,'42','count','{"decks": "1", "cards": "8", "delay": "2", "checks": "3", "system": "zen", "show": "emoji"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null}',1.79821250216908144954e+09,'finished',40,13.0,0,0,0);
CREATE TABLE settings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT;
INSERT INTO "settings" VALUES(1,'show','emoji');
INSERT INTO "settings" VALUES(1,'decks','1');
INSERT INTO "settings" VALUES(1,'ramp zen','1:1 3:5');
INSERT INTO "settings" VALUES(1,'system','zen');
CREATE TABLE shoes (
    code        TEXT PRIMARY KEY,
    rules       TEXT NOT NULL,
    cards       TEXT NOT NULL,
    spots       INTEGER NOT NULL,
    finished_at REAL NOT NULL
) STRICT;
INSERT INTO "shoes" VALUES('MXHEUXQR','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','As 3s Qs 3h Ts Ah 7s 7c Ks Th 7c 2h 4c Jd 8s 7d 8h Ah 8d 7h 3d Ad 4c Jc Ts 8h Js Qs 9s 4d 3h 9h 4h 2d Js Qd 8h 6h 6s Td 5c 3c 6h 4d Th 5c 8d 2c Ah Ac 6h 6c Jd Kd 5h 2s 6c 9s 8s Ad 7c 9c Ah Jd As Ts 6s 6c Ks Td Tc 4h 8c 2c 5c 2h 8s 6d Qh Kh 5h Jc 3h 6d 6h 9h 2h 5h 9d 6h 3c 3c Ks Ks 6s Qd Kc 3c 7s Jc Qh Ac Jd 8s Ac 5h Qs Kc Ts 7h Kd Js Kd Kc 2c Qc 7s Jh Qs 9d 5d Tc 8d As Jd 7c 6d Kd 4s Ad 3d Jh 9h Kd 2s 3s Qd Js Ks Qc As 3s 9d 3s 9h 2s 5s Ac 2d Th 7d Jh 8c Kh 4c 8d 5h Jc Ts 9c 9c Th 9h Qs 6s 4s 8h 3h Qc Kc 3d Td 3c 9s 2c 8c 5d 2c Ah 7s 7d 9d Ac 5c 5d 4d 3s 4d 9s 3d Kh 9h 2s Qh 2h 5h 4s Ks 8h 4c Kh 3s 7s Tc 5d 7h Ad Qc Qc 6c 6c As 4s Jd 8c Ts 4s Th 4h As Js 3h 8d 6c 9d 4d 7h 7h Td 7c 6h 9c 8h Tc Qc Qh 7d 4c 6s 9s Kh 6s Ah 2d Ad 9c Tc 3h 5c 4h Kh Jh 2h Qh 4d 7c Kc Td Jc Jh 5d 4h Jc 8c 8s 8d Kc 7h Qd 3c 5s Th Td Qd 2s 2d 3d Kd 5c 4h 8c Qs 7s 9d 7d 9s 6d 5s 2h 7d Js Qh 5d Qd 6d 9c 6d Jh 4s 2c 5s 8s Tc Ad 2d Ac 5s 4c 2d 3d 2s 5s',1,1.79821250526210570336e+09);
CREATE TABLE stakes (
    round_id  TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES wallets ON DELETE CASCADE,
    purpose   TEXT NOT NULL,
    amount    INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (round_id, player_id, purpose)
) STRICT;
CREATE TABLE wallets (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    balance   INTEGER NOT NULL CHECK (balance >= 0),
    granted   INTEGER NOT NULL  -- the starting bankroll and every reload, which are not winnings
) STRICT;
INSERT INTO "wallets" VALUES(1,9950,10000);
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX runs_by_community ON runs (community);
CREATE INDEX attempts_by_run ON attempts (run_id);
CREATE INDEX rounds_by_player ON rounds (player_id);
CREATE INDEX decisions_by_player ON decisions (player_id, topic);
COMMIT;
PRAGMA user_version = 2;
