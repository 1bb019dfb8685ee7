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
, topic TEXT NOT NULL DEFAULT 'count', item TEXT, explanation TEXT, outline TEXT) STRICT;
INSERT INTO "attempts" VALUES(1,1,'5h Ac 6d Js 2c Qs As 7h 2h Qc 4h 9s Kd 6c 8d 7c Qh 4d Th Ks 9h 5c 5d 3d Jc Kc 8s Tc 6h Td 2s Jd','-4','-3',0,0.0,0,1804075220.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(2,1,'4c 3h 8c Ad 2d 6s 3s Ah','+1','+1',1,0.0,0,1804075226.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(3,2,'9s Ks 3c 7s 4s 7c Th Ac Kc As 2d 8h 5c 9c Qd 4h Kh 2h 5d Tc 9d 4c Kd 5h','+1','+1',1,0.0,0,1804075239.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(4,2,'Qh 3s Td 2s Ah 8c 4d Ts','-2','-2',1,0.0,0,1804075245.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(5,2,'2c Js Ad 7d 8s 5s 6h 3d','+2','+2',1,0.0,0,1804075251.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(6,3,'4d 3s Tc 4h Kc Jh 4s 7h Kd 7s 9c 8h Ks 9h 8s 2s Ac Jc 5c 9d 3c Ah 5s 5d','+1','+2',0,0.0,0,1804075274.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(7,3,'8d 6c 4c 6h 2c 3h As 7d','+5','+5',1,0.0,0,1804075280.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(8,3,'Qd Jd Qs Qc Ts 2h Qh Th','-1','-1',1,0.0,0,1804075286.0,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(9,4,'','stand',NULL,0,60.0,0,1804075358.25,'play','A,8 v 9',NULL,NULL);
INSERT INTO "attempts" VALUES(10,5,'4s 8d 3h 3c 2c Ah 6h 6h 6c Qs 7h Kc Qh 6s','+4',NULL,0,60.0,0,1804075440.25,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(11,5,'Qs Jc 3s 4c 3d Th Qh 4h Kd 5s Js 8s 8h Jc 8d 3s','+3',NULL,0,60.0,0,1804075519.25,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(12,6,'Ks Qs 8s 4s Jd','-2','-2',1,0.0,0,1.80407522400115609166e+09,'count',NULL,NULL,'1 1 1 1 1');
INSERT INTO "attempts" VALUES(13,6,'9c 7s As Kd 4d 6d Qc Td 7d 5h Kh 2d 3h Ac 9h 5s Ts Ah Kc 4c Qh Qd 2h Ad 6h 8c 3s 9d 6s 7h 2s Jh 9s','-3','-3',1,0.0,0,1804075338.73924,'count',NULL,NULL,'1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1');
INSERT INTO "attempts" VALUES(14,6,'2c 3d 6c 5c 4h 8h Js Tc Jc','-1','-1',1,0.0,0,1.80407537307959198952e+09,'count',NULL,NULL,'1 1 1 1 1 1 1 1 1');
INSERT INTO "attempts" VALUES(15,7,'3c Js Ad 8d 7d As Ac 9c','-3','-3',1,5.77020000000061372702e-02,0,1.80407538821436595919e+09,'count',NULL,NULL,'8');
INSERT INTO "attempts" VALUES(16,7,'Kh Ah Qh 6c 6s Jd Td 4h 4c 7s 6d Th Kd 7h 3h Ks','-5','-5',1,8.88969999999744686647e-02,0,1.8040754011241719722e+09,'count',NULL,NULL,'8 8');
INSERT INTO "attempts" VALUES(17,7,'9s 9d 4s 4d 2h Qc 5c 5s','-1','-1',1,2.14069999999821902747e-02,0,1.8040754091946759224e+09,'count',NULL,NULL,'8');
INSERT INTO "attempts" VALUES(18,7,'Kc Qs 9h 8s 5h Jc 6h 2s','-1','-1',1,0.0,0,1.80407541764956498141e+09,'count',NULL,NULL,'8');
INSERT INTO "attempts" VALUES(19,8,'3c Js Ad 8d 7d As Ac 9c','-3','-3',1,0.0171060000000125,1,1.80407543126710200312e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(20,8,'Kh Ah Qh 6c 6s Jd Td 4h 4c 7s 6d Th Kd 7h 3h Ks','-5','-5',1,3.75449999999943884176e-02,1,1.80407544287774610526e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(21,8,'9s 9d 4s 4d 2h Qc 5c 5s','+2','+2',1,1.11210000000028230715e-02,1,1.8040754508160259723e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(22,8,'Kc Qs 9h 8s 5h Jc 6h 2s','+1','+1',1,0.00524599999999964,1,1804075459.17658,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(23,9,'Ks','-1','0',0,0.0,0,1804075463.41355,'tag',NULL,'What''s this card''s tag?
K is -1. You said 0.
The cards that are -1: 10, J, Q, K, A.',NULL);
INSERT INTO "attempts" VALUES(24,9,'Qd','-1','-1',1,8.40670000000045547494e-02,0,1.80407546667707705499e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(25,9,'5d','+1','+1',1,0.0,0,1.80407546805583810806e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(26,9,'Js','-1','-1',1,6.48100000000795262167e-03,0,1804075469.62473,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(27,9,'4d','+1','+1',1,2.15729999999894062057e-02,0,1.80407547116323089594e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(28,9,'6d','+1','+1',1,4.84179999999696519807e-02,0,1.80407547283326601984e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(29,9,'3c','+1','+1',1,7.29799999999158899299e-03,0,1804075474.33783,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(30,9,'8h','0','0',1,0.0,0,1.80407547593895196914e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(31,9,'Tc','-1','-1',1,0.076170999999988,0,1804075477.59781,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(32,9,'As','-1','-1',1,0.0,0,1.80407547907487797733e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(33,9,'7c','0','0',1,1.47690000000011423253e-02,0,1.80407548056191205975e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(34,9,'2c','+1','+1',1,0.0,0,1.80407548212656688689e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(35,9,'9s','0','0',1,0.0,0,1.80407548366951489453e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(36,9,'5h 3s','+2','+2',1,0.0,0,1.80407548520130109779e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(37,9,'Ah 6c','0','0',1,9.03180000000247673597e-02,0,1.80407548672208094603e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(38,9,'Qs 3h','0','0',1,1.34611699999999245846e+00,0,1804075489.62822,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(39,9,'Ac 9s','-1','-1',1,0.0,0,1.80407549021323704721e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(40,9,'3s 8s','+1','+1',1,0.0,0,1.80407549186456108098e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(41,9,'3h Ah','0','0',1,2.04179999999496430973e-02,0,1.80407549340633392327e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(42,9,'5s Ks','0','0',1,1.27969999999777428456e-02,0,1.80407549492382407192e+09,'tag',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(43,10,'4s 8d 3h 3c 2c Ah 6h 6h 6c Qs 7h Kc Qh 6s','+4','+4',1,7.39300000003595414455e-03,0,1.80407553034549689293e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(44,10,'Qs Jc 3s 4c 3d Th Qh 4h Kd 5s Js 8s 8h Jc 8d 3s','+3','+3',1,0.0,0,1.80407556495823311812e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(45,10,'3c 9h 2h 8s Kh 8c Jh Kh 7c 2h 8c Ad Td 2d','+2','+2',1,0.0,0,1.80407559591663908954e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(46,10,'5h Ks Ad 5d 3d 7h 5d 2s 5c Ah 9d 2d','+6','+6',1,0.0,0,1.80407562206157088277e+09,'count',NULL,NULL,NULL);
INSERT INTO "attempts" VALUES(47,10,'Jd Ts 7d 2c 9h 4s 9c Qc Ac Th Kc Td As Qd 9d As','-2','-2',1,0.0,0,1.80407565620739293102e+09,'count',NULL,NULL,NULL);
CREATE TABLE card_messages (
    platform TEXT NOT NULL,
    handle   TEXT NOT NULL,
    address  TEXT NOT NULL,
    PRIMARY KEY (platform, handle)
) STRICT;
CREATE TABLE challenge_tries (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    code        TEXT NOT NULL REFERENCES challenges ON DELETE CASCADE,
    score       TEXT NOT NULL,  -- JSON
    is_news     INTEGER NOT NULL,  -- the sender has yet to be told of it
    finished_at REAL NOT NULL,
    PRIMARY KEY (player_id, code)
) STRICT;
INSERT INTO "challenge_tries" VALUES(1,'3F44FU58','{"right": 4, "answered": 4, "seconds": 0.1, "deck_seconds": 20.8, "had_help": false}',1,1.80407546023535799977e+09);
CREATE TABLE challenges (
    code           TEXT PRIMARY KEY,
    player_id      INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    source         TEXT NOT NULL,  -- 'run 12' or 'day 20880'
    script         TEXT NOT NULL,  -- JSON: the frames, the questions and the pace
    score          TEXT NOT NULL,  -- JSON
    news_left      INTEGER NOT NULL,  -- how many more friends' results the sender will be told of
    closes_at      REAL NOT NULL,
    UNIQUE (player_id, source)
) STRICT;
INSERT INTO "challenges" VALUES('3F44FU58',3,'run 7','{"stretches": [{"cards": "3c Js Ad 8d 7d As Ac 9c", "outline": "8"}, {"cards": "Kh Ah Qh 6c 6s Jd Td 4h 4c 7s 6d Th Kd 7h 3h Ks", "outline": "8 8"}, {"cards": "9s 9d 4s 4d 2h Qc 5c 5s", "outline": "8"}, {"cards": "Kc Qs 9h 8s 5h Jc 6h 2s", "outline": "8"}], "decks": 1, "delay": 3.2, "counts_aces": false}','{"right": 4, "answered": 4, "seconds": 0.2, "deck_seconds": 20.8, "had_help": false}',5,1.80468021985220098499e+09);
CREATE TABLE community_settings (
    platform  TEXT NOT NULL,
    community TEXT NOT NULL,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (platform, community, name)
) STRICT;
INSERT INTO "community_settings" VALUES('telegram','42','limits','5-50');
CREATE TABLE course (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system    TEXT NOT NULL,
    stage     TEXT NOT NULL,
    done      INTEGER NOT NULL,  -- answers running, or tests passed
    fast      INTEGER NOT NULL,  -- answers running that were fast enough for honours
    passed    INTEGER NOT NULL,
    honours   INTEGER NOT NULL, near_miss TEXT, skipped INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, system, stage)
) STRICT;
INSERT INTO "course" VALUES(1,'','strategy',0,0,0,0,NULL,0);
INSERT INTO "course" VALUES(3,'hi-lo','tags',0,0,0,0,'981372845457921356963057999815702264:1',0);
CREATE TABLE daily_results (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day       INTEGER NOT NULL,
    marks     TEXT,  -- '110--', where - was practice; NULL while it runs, and if it was void
    streak    INTEGER NOT NULL, seconds REAL, unplaced TEXT, loss_told INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO "daily_results" VALUES(1,20880,'00000',0,NULL,'untimed',0);
INSERT INTO "daily_results" VALUES(3,20880,'11111',1,0.0,NULL,0);
CREATE TABLE daily_shoes (
    day   INTEGER PRIMARY KEY,
    cards TEXT NOT NULL  -- its stretches, with | between
, level INTEGER NOT NULL DEFAULT 2) STRICT;
INSERT INTO "daily_shoes" VALUES(20880,'4s 8d 3h 3c 2c Ah 6h 6h 6c Qs 7h Kc Qh 6s|Qs Jc 3s 4c 3d Th Qh 4h Kd 5s Js 8s 8h Jc 8d 3s|3c 9h 2h 8s Kh 8c Jh Kh 7c 2h 8c Ad Td 2d|5h Ks Ad 5d 3d 7h 5d 2s 5c Ah 9d 2d|Jd Ts 7d 2c 9h 4s 9c Qc Ac Th Kc Td As Qd 9d As',2);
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
, cards TEXT) STRICT;
INSERT INTO "decisions" VALUES(1,1,'bet','10','5',0,1,0.0,0.0,'hi-lo','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%',NULL,1,'[]',0,1804075290.0,NULL);
INSERT INTO "decisions" VALUES(2,1,'count','-1','-2',0,0,-2.0,-1.0,'hi-lo','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%',NULL,1,'[]',0,1804075297.5,'Td Qd 9d 8s');
CREATE TABLE last_played (
    scope     TEXT NOT NULL,
    board     TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    played_at REAL NOT NULL,
    PRIMARY KEY (scope, board)
) STRICT, WITHOUT ROWID;
INSERT INTO "last_played" VALUES('telegram:42','practice',1,1.80407537307959198952e+09);
INSERT INTO "last_played" VALUES('telegram:43','daily',3,1.80407559591663908954e+09);
INSERT INTO "last_played" VALUES('telegram:43','practice',3,1.80407565620739293102e+09);
CREATE TABLE live_sessions (
    id       TEXT PRIMARY KEY,
    platform TEXT NOT NULL,
    address  TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE members (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    scope     TEXT NOT NULL,
    PRIMARY KEY (player_id, scope)
) STRICT, WITHOUT ROWID;
INSERT INTO "members" VALUES(1,'telegram:-100');
INSERT INTO "members" VALUES(1,'telegram:42');
INSERT INTO "members" VALUES(2,'telegram:-100');
INSERT INTO "members" VALUES(3,'telegram:43');
CREATE TABLE notes (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    source    TEXT,  -- the file's name; NULL if typed
    title     TEXT NOT NULL,
    body      TEXT NOT NULL
) STRICT;
INSERT INTO "notes" VALUES(1,1,NULL,'16 v 10: stand','16 v 10: stand');
CREATE TABLE paces (
    player_id    INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system       TEXT NOT NULL,
    deck_seconds REAL NOT NULL,
    PRIMARY KEY (player_id, system)
) STRICT, WITHOUT ROWID;
INSERT INTO "paces" VALUES(1,'hi-lo',141.0);
INSERT INTO "paces" VALUES(3,'hi-lo',18.0);
CREATE TABLE page_sign_ins (
    token_hash TEXT PRIMARY KEY,  -- SHA-256, in hex. Only the browser has the token itself
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    address    TEXT NOT NULL,  -- of the chat that they came from
    expires_at REAL NOT NULL
) STRICT;
INSERT INTO "page_sign_ins" VALUES('29c73272cc711f2715f59bb0d6e195fa60b07d90dbde76fa3ca5f02ab996703c',1,'42:',1.80119971832327127447e+09);
CREATE TABLE planned_games (
    plan_id   INTEGER NOT NULL REFERENCES plans ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    rank      INTEGER NOT NULL,  -- from 1 for the best
    game      TEXT NOT NULL,  -- JSON: its bets and figures, with copies of the system and the indices
    PRIMARY KEY (plan_id, rank)
) STRICT;
INSERT INTO "planned_games" VALUES(1,1,1,'{"casino_game": {"rules": "2D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%", "minimum": 25.0, "maximum": null, "players": 1}, "scenario": {"rules": "2D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%", "system": {"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}, "indices": {"source": "none", "plays": [], "insurance": null, "top": null}, "estimate": "half", "rounding": "floor", "spread": null, "players": 1, "rounds": 238095, "seed": 0, "unit": 50, "on_two_hands": [2.0, 3.0, 5.0, 7.0, 8.0], "leave_at": -2, "bets_by_aces": false}, "ramp": [[0.0, 1], [1.0, 1.5], [2.0, 2.5], [3.0, 4], [5.0, 6], [7.0, 7], [8.0, 8]], "prospects": {"per_round": {"ev": 0.07064318444528445, "sd": 5.263394303115419, "standard_error": 0.0017998396247546583, "average_bet": 3.6626745626745625}, "unit": 50, "rounds_an_hour": 102.333039, "bankroll": 30000, "accepted_risk": 0.05}, "own": {"prospects": {"per_round": {"ev": 0.06483347444927445, "sd": 4.881147724715734, "standard_error": 0.0016960730713182352, "average_bet": 3.3575505575505584}, "unit": 50, "rounds_an_hour": 102.333039, "bankroll": 30000, "accepted_risk": 0.05}, "practice": {"error": "bets off your ramp", "drill_options": "bet", "gain": 29.72626398001901}}}');
INSERT INTO "planned_games" VALUES(1,1,2,'{"casino_game": {"rules": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 5/6", "minimum": 10.0, "maximum": 500.0, "players": 3}, "scenario": {"rules": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 5/6", "system": {"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}, "indices": {"source": "none", "plays": [], "insurance": null, "top": null}, "estimate": "half", "rounding": "floor", "spread": null, "players": 3, "rounds": 79365, "seed": 0, "unit": 25, "on_two_hands": [2.0, 3.0, 4.0, 5.0, 6.0], "leave_at": -2, "bets_by_aces": false}, "ramp": [[0.0, 1], [1.0, 2], [2.0, 3], [3.0, 5], [4.0, 8], [5.0, 10], [6.0, 12]], "prospects": {"per_round": {"ev": 0.04775388862848863, "sd": 6.079827961013021, "standard_error": 0.0029427878041799697, "average_bet": 3.52007812007812}, "unit": 25, "rounds_an_hour": 82.451228, "bankroll": 30000, "accepted_risk": 0.05}, "own": {"prospects": {"per_round": {"ev": 0.04356928136668137, "sd": 5.630673449550192, "standard_error": 0.0027376794601248777, "average_bet": 3.2225540225540223}, "unit": 25, "rounds_an_hour": 82.451228, "bankroll": 30000, "accepted_risk": 0.05}, "practice": {"error": "bets off your ramp", "drill_options": "bet", "gain": 8.625650185843167}}}');
CREATE TABLE plans (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    trip      TEXT NOT NULL,  -- JSON: the games, the bankroll and the limits that were given
    offers    TEXT NOT NULL,  -- JSON: what else was tried in the best game, and what it would add
    cuts      TEXT NOT NULL,  -- JSON: the best game's bets at other depths of the cut
    made_at   REAL NOT NULL
) STRICT;
INSERT INTO "plans" VALUES(1,1,'{"games": [{"rules": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 5/6", "minimum": 10.0, "maximum": 500.0, "players": 3}, {"rules": "2D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%", "minimum": 25.0, "maximum": null, "players": 1}], "bankroll": 30000, "currency": "\u20ac", "risk": 0.05, "hours": 20, "system": {"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}, "method": {"estimate": "half", "rounding": "floor"}, "indices": "none", "bets_by_aces": false, "spread": null, "least_bet": null, "most_hands": 2, "leave_at": -2, "enter_at": null, "chip": null, "speed": null, "walk": 2, "seed": 0}','[{"extra": "indices", "value": "i18", "prospects": {"per_round": {"ev": 0.08030011345051345, "sd": 4.567877453592876, "standard_error": 0.0017994268033067937, "average_bet": 3.0626976626976625}, "unit": 75, "rounds_an_hour": 102.550447, "bankroll": 30000, "accepted_risk": 0.05}}, {"extra": "enter", "value": "1", "prospects": {"per_round": {"ev": 0.03946620813960814, "sd": 2.80400122059133, "standard_error": 0.0010735757766480824, "average_bet": 1.6123102123102122}, "unit": 100, "rounds_an_hour": 102.333039, "bankroll": 30000, "accepted_risk": 0.05}}]','[{"cards_dealt": 62, "prospects": {"per_round": {"ev": 0.046862950393750394, "sd": 4.4647029224573185, "standard_error": 0.001334560702710138, "average_bet": 3.05992565992566}, "unit": 50, "rounds_an_hour": 104.091322, "bankroll": 30000, "accepted_risk": 0.05}}, {"cards_dealt": 70, "prospects": {"per_round": {"ev": 0.05855463997773997, "sd": 4.87010557451181, "standard_error": 0.0014019281078507197, "average_bet": 3.3602826602826603}, "unit": 50, "rounds_an_hour": 103.231424, "bankroll": 30000, "accepted_risk": 0.05}}, {"cards_dealt": 78, "prospects": {"per_round": {"ev": 0.07064318444528445, "sd": 5.263394303115419, "standard_error": 0.0017998396247546583, "average_bet": 3.6626745626745625}, "unit": 50, "rounds_an_hour": 102.333039, "bankroll": 30000, "accepted_risk": 0.05}}, {"cards_dealt": 86, "prospects": {"per_round": {"ev": 0.08296653825153825, "sd": 5.543971106592957, "standard_error": 0.002197702711618593, "average_bet": 3.900567000567001}, "unit": 50, "rounds_an_hour": 101.607557, "bankroll": 30000, "accepted_risk": 0.05}}, {"cards_dealt": 94, "prospects": {"per_round": {"ev": 0.09599896056196056, "sd": 5.707946496607114, "standard_error": 0.0027590927908009446, "average_bet": 4.065062265062265}, "unit": 50, "rounds_an_hour": 100.780137, "bankroll": 30000, "accepted_risk": 0.05}}]',1804075500.5);
CREATE TABLE players (
    id       INTEGER PRIMARY KEY,
    platform TEXT NOT NULL,
    user_id  TEXT NOT NULL,
    name     TEXT NOT NULL, listed INTEGER NOT NULL DEFAULT 0, asked_about_name INTEGER NOT NULL DEFAULT 0, keeps_shoe_ramp INTEGER NOT NULL DEFAULT 0,
    UNIQUE (platform, user_id)
) STRICT;
INSERT INTO "players" VALUES(1,'telegram','42','Zoë',0,0,1);
INSERT INTO "players" VALUES(2,'telegram','1071','Bob',0,0,1);
INSERT INTO "players" VALUES(3,'telegram','43','Bob',0,1,1);
CREATE TABLE race_results (
    id          INTEGER PRIMARY KEY,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community   TEXT NOT NULL,
    mode        TEXT NOT NULL,
    place       INTEGER NOT NULL,
    racers      INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    seconds     REAL NOT NULL,
    finished_at REAL NOT NULL
) STRICT;
INSERT INTO "race_results" VALUES(1,1,'-100','points',1,2,1,0.0,1804075732.25);
INSERT INTO "race_results" VALUES(2,2,'-100','points',2,2,0,0.0,1804075732.25);
CREATE TABLE ratings (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    mu        REAL NOT NULL,
    sigma     REAL NOT NULL
) STRICT;
INSERT INTO "ratings" VALUES(1,2.76353894931404973087e+01,8.06590141354368);
INSERT INTO "ratings" VALUES(2,2.23646105068595026912e+01,8.06590141354368);
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    minute    INTEGER NOT NULL,  -- of the day, in the zone
    zone      TEXT NOT NULL,
    next_at   REAL NOT NULL
, active_at REAL NOT NULL DEFAULT 0) STRICT;
INSERT INTO "reminders" VALUES(1,722,'UTC',1804161720.0,1798541550.0);
INSERT INTO "reminders" VALUES(3,728,'UTC',1804162080.0,1.8040756859215829372e+09);
CREATE TABLE reviews (
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    system      TEXT NOT NULL,
    item        TEXT NOT NULL,
    -- The memory model of FSRS: 1 is learning, 2 review and 3 relearning.
    state       INTEGER NOT NULL,
    stability   REAL NOT NULL,
    difficulty  REAL NOT NULL,
    reviewed_at REAL NOT NULL,
    due_at      REAL NOT NULL,
    PRIMARY KEY (player_id, system, item)
) STRICT;
INSERT INTO "reviews" VALUES(1,'','A,8 v 9',1,0.212,6.4133,1804075358.25,1804075358.25);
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
INSERT INTO "rounds" VALUES(1,'4dcf562c37be4102aafe68d0f7ddef39-0',1,'42',1,100,'6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','Td Qd 9d 8s',1804075291.25);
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
INSERT INTO "runs" VALUES(1,1,'42','count','{"decks": "1", "kind": "count", "system": "zen", "show": "emoji", "cards": "8", "delay": "2", "checks": "3", "layout": "cards"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1804075208.0,'finished',40,13.0,0,0,0);
INSERT INTO "runs" VALUES(2,1,'42','count','{"decks": "1", "kind": "count", "system": "zen", "show": "emoji", "cards": "8", "delay": "2", "checks": "3", "layout": "cards"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1804075228.0,'finished',40,13.0,0,0,0);
INSERT INTO "runs" VALUES(3,1,'42','count','{"decks": "1", "kind": "count", "system": "hi-lo", "show": "emoji", "cards": "8", "delay": "2", "checks": "3", "layout": "cards"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1804075263.0,'finished',40,13.0,0,0,0);
INSERT INTO "runs" VALUES(4,1,'42','strategy','{"decks": "6", "kind": "strategy", "system": "hi-lo", "show": "emoji", "hands": "all"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1804075296.25,'finished',0,NULL,0,0,0);
INSERT INTO "runs" VALUES(5,1,'42','count','{"decks": "2", "kind": "count", "system": "hi-lo", "show": "emoji", "cards": "2", "delay": "2", "checks": "3", "aces": "off", "layout": "cards"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1804075361.25,'abandoned',30,52.0,0,0,0);
INSERT INTO "runs" VALUES(6,1,'42','count','{"decks": "1", "kind": "count", "system": "hi-lo", "show": "emoji", "cards": "1", "delay": "2", "checks": "3", "layout": "cards"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1.80407520271318101883e+09,'finished',47,166.4,0,0,0);
INSERT INTO "runs" VALUES(7,3,'43','count','{"decks": "1", "kind": "count", "system": "hi-lo", "show": "auto", "cards": "8", "delay": "2", "checks": "3", "layout": "cards"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1.80407537791415309904e+09,'finished',40,20.8,0,0,0);
INSERT INTO "runs" VALUES(8,1,'42','challenge','{"decks": "1", "kind": "challenge", "system": "zen", "show": "emoji", "cards": "8", "delay": "3.2", "checks": "3", "aces": "off", "layout": "cards"}','{"key": "zen", "name": "Zen Count", "tags": {"A": -1, "2": 1, "3": 1, "4": 2, "5": 2, "6": 2, "7": 1, "8": 0, "9": 0, "T": -2, "J": -2, "Q": -2, "K": -2}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1.80407542166474795346e+09,'finished',40,20.8,0,0,0);
INSERT INTO "runs" VALUES(9,3,'43','tags','{"decks": "6", "kind": "tags", "system": "hi-lo", "show": "auto"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1.80407546213202691076e+09,'finished',0,NULL,0,0,0);
INSERT INTO "runs" VALUES(10,3,'43','count','{"decks": "2", "kind": "count", "system": "hi-lo", "show": "auto", "cards": "2", "delay": "3.5", "checks": "3", "aces": "off", "layout": "cards"}','{"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}',1.80407549907674288752e+09,'finished',72,91.0,0,0,0);
CREATE TABLE settings (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name      TEXT NOT NULL,
    value     TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) STRICT;
INSERT INTO "settings" VALUES(1,'decks','1');
INSERT INTO "settings" VALUES(1,'ramp hi-lo','1:1 3:5');
INSERT INTO "settings" VALUES(1,'show','emoji');
INSERT INTO "settings" VALUES(1,'system','zen');
CREATE TABLE shared_systems (
    community TEXT NOT NULL,
    system_id INTEGER NOT NULL REFERENCES systems ON DELETE CASCADE,
    PRIMARY KEY (community, system_id)
) STRICT;
INSERT INTO "shared_systems" VALUES('-100',1);
CREATE TABLE shoes (
    code        TEXT PRIMARY KEY,
    rules       TEXT NOT NULL,
    cards       TEXT NOT NULL,
    spots       INTEGER NOT NULL,
    finished_at REAL NOT NULL
) STRICT;
INSERT INTO "shoes" VALUES('XNN57WKE','6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%','Td Qd 9d 8s 9s 8d Tc 2s 6c 7c 7d Jd 3d 3c Ac 9d Jd 6d 9h 4d 4h 9s 8s 7c 9d 9c Ad 4d 8d 3c Qc 8c 3d 7d Kd As 8d Js 7s Ks Kc Jc Ah Kh 3h 4c Ts 6h 5d Ac Qh 2h 9c Kd 4d 9d 9s 6h 3c 2s Qh 2c 6c Qh Td 3h 5c Jh Js 4s Qc Ac Tc 6s Tc Qd Qs Jh 4s Th 5h 5h 7d 5s Jc 9h Qs Td Qs 4h 2h 7d 4h 4d 5d 7h Ks Ad 8c 2d Qh 4s 3s 6c Th Kc 6d Kd 3c 2s Qs 4c Jc Ad Kh Ks 4d Ah 8c 9d 8c Th Jh 6s Qc 8h 4h 7s 7s 3s 5h Qh 5c Ts 2c 4c 6d Th 9h 6c Ks 2d 4c 2h Kh 5c 8s 6d Js Ah 5d 7s 8h 7c 7h Qd 2s 5s 2d Jc 2h 7s 8d 7h Jh Ac Jd 4s Kh 9h 9c 3h 9h 9h 3s Kc 6d As 9c 6s Jd 4c 7s 7h 7d Kd 6h 4h 4d Jc Td 7c Jd 2h Kd 7c 7c 5s 2h 2s 2c 2c 8d Ts 4h Qd 2d 5s As 5s 3h Ks Th 3h 5h Kc 3c 8h 6h 8h Th 6d 8s Kh 7d Kh Ad As 8c 5c Ad 3c 6c 5d 7h Qc Jh 5d 2d 2c 9s Td 5h Ah 6s 3d Qd 3s Ks 5h 8c 5c 3s 3s 6s 8h Ad 2d 6c Tc 9c Js 5s 5c 9c Js Tc As 6h Ts Ac 3d 4s Ts Jc Ah Kc Tc As Jd Qh Qc 5d 9s 8s 4c 8h Qc Kd Jh Ac 4s 2c 3d Qs 6s Td 2s 3h 3d Qs 9s Ts Js 8s Ah 7h Qd 9d Kc 6h 8d',1,1804075291.25);
CREATE TABLE simulation_batches (
    simulation_id INTEGER NOT NULL REFERENCES simulations ON DELETE CASCADE,
    player_id     INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    count         REAL NOT NULL,
    rounds        TEXT NOT NULL,  -- JSON: how many each batch of shoes had at this count
    wins          TEXT NOT NULL,  -- JSON: what those won, in millionths of a unit
    PRIMARY KEY (simulation_id, count)
) STRICT;
INSERT INTO "simulation_batches" VALUES(2,1,-8.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -34776, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -8860, 0, 0, 0, 0, -136965, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-7.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -4526, 0, -14292, 0, 0, 0, 0, 0, 0, -48123, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -82825, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-6.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 39813, 0, -165697, 0, 0, 0, 0, 0, 0, -326819, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -123858, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-5.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 0, 0, 5, 0, 0, 0, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 10, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -163527, -132338, -95681, 0, 0, 150275, 0, 0, 0, 0, 0, 0, -957215, 0, 0, 0, 0, 0, 0, 0, -172966, -259347, 0, 0, 0, 0, 0, 0, -258682, 0, 0, 0, 0, -4552, -56561, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-4.0,'[0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 5, 4, 1, 0, 0, 6, 0, 0, 0, 0, 0, 2, 11, 0, 0, 0, 0, 0, 0, 0, 0, 5, 2, 0, 0, 0, 0, 0, 7, 0, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, -94729, 0, 0, 0, 0, 0, -161972, -54703, -3518, 0, 0, -457671, 0, 0, 0, 0, 0, -127580, -234161, 0, 0, 0, 0, 0, 0, 0, 0, -200026, 250372, 0, 0, 0, 0, 0, -170117, 0, 0, -167291, 10077, 84597, 5480, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-3.0,'[0, 0, 0, 0, 2, 4, 0, 0, 0, 0, 2, 3, 8, 2, 0, 2, 0, 3, 4, 0, 0, 1, 4, 0, 0, 0, 0, 0, 0, 0, 4, 9, 1, 0, 0, 0, 0, 0, 13, 0, 0, 0, 8, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, -117694, 3772, 0, 0, 0, 0, -102560, 19885, -248107, 121230, 0, -42696, 0, -32392, 203926, 0, 0, 29374, -127607, 0, 0, 0, 0, 0, 0, 0, -114133, -70200, 18505, 0, 0, 0, 0, 0, -539790, 0, 0, 0, 232074, 87383, 20007, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-2.0,'[0, 0, 0, 0, 4, 5, 1, 0, 1, 0, 3, 9, 16, 2, 0, 7, 0, 7, 11, 0, 0, 3, 1, 4, 0, 7, 0, 0, 1, 1, 15, 18, 10, 1, 8, 1, 2, 8, 4, 5, 8, 14, 16, 6, 4, 0, 4, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, -76046, -71077, -75442, 0, 8337, 0, 185875, -181670, -247800, -54796, 0, -296739, 0, -66973, -73917, 0, 0, -120921, -31919, 99290, 0, -34311, 0, 0, -114511, -18859, -294814, -198985, -146948, -3330, -120747, -6859, -39146, 59900, 18641, 10068, -144088, -270755, 88396, -292318, -200130, 0, 66733, -28583, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,-1.0,'[0, 0, 6, 19, 6, 11, 3, 8, 9, 1, 4, 20, 2, 2, 0, 15, 10, 5, 9, 4, 0, 10, 9, 14, 0, 8, 0, 8, 10, 4, 17, 7, 18, 10, 9, 6, 5, 10, 2, 12, 19, 12, 16, 15, 4, 1, 15, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, -61878, -327713, 112828, 66386, -122867, -159778, -4425, -19602, -109298, -121360, -36675, 364, 0, -324496, -168262, -100137, -139103, 111107, 0, -75374, 332, 30437, 0, 300565, 0, 138760, -16507, -238487, -206735, -101943, -73125, -150483, -136212, -25595, -44790, -44037, -11205, -31533, -267612, -212664, -241785, -44641, -43843, 10770, -118343, -40050, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,0.0,'[0, 14, 25, 9, 11, 17, 14, 14, 21, 9, 14, 8, 14, 22, 3, 3, 16, 20, 14, 22, 19, 9, 3, 11, 13, 9, 9, 22, 20, 11, 6, 2, 10, 15, 13, 9, 18, 14, 2, 18, 4, 15, 3, 14, 8, 8, 20, 12, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, -177221, 109570, 61073, 4006, 9222, -273517, 275750, -96389, -463999, -27978, 2297, -53928, -91074, -40377, 2593, 134638, -246607, -76913, 111958, 263019, 66334, -8155, 18621, -17540, -171965, -18420, -158292, 12646, 338031, 50936, -348108, -29878, -107985, -136934, 24032, -63753, -40364, -8163, 146952, -91874, 196450, 4267, -204955, 49087, 424831, -18348, 5222, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,1.0,'[0, 3, 5, 5, 12, 5, 11, 9, 3, 12, 7, 0, 2, 11, 3, 0, 9, 5, 3, 15, 18, 5, 0, 7, 10, 4, 11, 3, 5, 17, 0, 0, 2, 4, 5, 14, 16, 4, 0, 7, 3, 2, 0, 3, 22, 11, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, -108731, 37752, 25268, -97919, 263524, 52201, 61949, 117263, 220309, 53302, 0, -5917, 188432, 83045, 0, 141748, -110645, -75976, -39401, -80520, 74582, 0, -22400, 27739, 158736, 245809, 23322, -63778, -103439, 0, 0, 182452, 85448, 206373, 275633, 194619, -79285, 0, 101218, -167499, -71469, 0, 2389, 377734, 150933, -32182, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,2.0,'[0, 6, 0, 4, 3, 0, 17, 4, 4, 12, 6, 0, 0, 3, 7, 0, 5, 2, 2, 4, 6, 9, 0, 4, 3, 14, 7, 2, 5, 7, 0, 0, 0, 8, 2, 2, 3, 4, 0, 1, 7, 1, 0, 0, 3, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 492872, 0, 45188, -78799, 0, -3811, 187176, -5165, 57138, -89377, 0, 0, 51807, 322663, 0, 54095, -200934, 648, 32750, 89850, 262098, 0, -167096, 118875, -163441, 216260, 52241, 7174, 121522, 0, 0, 0, 277024, 310492, 85989, -155675, -15315, 0, -50279, 180417, 52499, 0, 0, -52162, -86097, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,3.0,'[0, 4, 0, 2, 1, 0, 0, 3, 1, 3, 0, 0, 0, 0, 2, 0, 3, 1, 0, 0, 1, 3, 0, 0, 2, 1, 6, 1, 0, 3, 0, 0, 0, 4, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, -156775, 0, 10023, 21700, 0, 0, -178380, 103171, -21689, 0, 0, 0, 0, 151796, 0, 202844, 29071, 0, 0, 184546, -199712, 0, 0, 13677, -17460, 24591, -35044, 0, 228255, 0, 0, 0, -38107, 0, 0, 0, 7358, 0, 0, 27498, 0, 0, 0, 0, 475513, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,4.0,'[0, 6, 5, 4, 0, 0, 0, 4, 0, 5, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 4, 0, 0, 0, 0, 0, 0, 2, 1, 4, 0, 0, 0, 0, 1, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, -11595, 92265, 75051, 0, 0, 0, -486729, 0, 32753, 0, 0, 0, 0, -88664, 0, 0, 0, 0, 0, 0, -9356, 0, 0, 295976, 0, -54811, 0, 0, 0, 0, 0, 0, 15063, 156856, -54048, 0, 0, 0, 0, -49576, 0, 0, 0, 0, 600, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,5.0,'[0, 3, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 1, 6, 0, 3, 2, 0, 0, 0, 0, 0, 0, 4, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 155981, 176338, 0, 0, 0, 0, 0, -38959, 0, 0, 0, 0, 0, 90256, 0, 0, 0, 0, 0, 0, 0, 0, 87017, 145959, 0, 9007, 147582, 0, 0, 0, 0, 0, 0, -210537, 267886, 0, 0, 0, 0, 0, 0, 0, 0, 0, -230939, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,6.0,'[0, 2, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 1, 1, 0, 0, 0, 0, 0, 0, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 30363, -147811, 0, 0, 0, 0, 0, 80992, 0, 0, 0, 0, 0, -50046, 0, 0, 0, 0, 0, 0, 0, 0, 0, 646628, 0, -46498, -73281, 0, 0, 0, 0, 0, 0, 77050, -64865, 0, 0, 0, 0, 0, 0, 0, 0, 0, 216164, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,7.0,'[0, 1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 30204, 0, 0, 0, 0, 0, 0, 35692, 0, 0, 0, 0, 0, -3681, 0, 0, 0, 0, 0, 0, 0, 0, 296377, 26920, 0, 0, 125119, 0, 0, 0, 0, 0, 0, 0, 7003, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,8.0,'[0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, -96269, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 114348, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 243031, 0, 0, 0, 0, 0, 0, 0, 211751, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,9.0,'[0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 52025, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -214978, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -35430, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,10.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 154414, 0, 0, 0, 0, 0, 0, 0, 0, 0, 115072, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,11.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 244327, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,15.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -341239, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
INSERT INTO "simulation_batches" VALUES(2,1,16.0,'[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]','[0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 236342, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]');
CREATE TABLE simulations (
    id          INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id   INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    community   TEXT NOT NULL,
    scenario    TEXT NOT NULL,  -- JSON, with copies of the system and the indices
    ramp        TEXT NOT NULL,  -- JSON: [count, units] pairs
    tally       TEXT NOT NULL,  -- JSON: [count, rounds, net, sum of squares], in tenths of a unit
    batches     TEXT NOT NULL,  -- JSON: the EV of each equal part of the run
    finished_at REAL NOT NULL
, shoes_abandoned INTEGER NOT NULL DEFAULT 0) STRICT;
INSERT INTO "simulations" VALUES(1,1,'42','{"rules": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%", "system": {"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}, "indices": {"source": "none", "plays": [], "insurance": null}, "estimate": "half", "rounding": "floor", "spread": null, "players": 1, "rounds": 1000, "seed": 360356, "unit": 10}','[[1.0, 1.0], [3.0, 5.0]]','[[-10.0, 1, -10, 100], [-9.0, 3, -10, 300], [-8.0, 1, 0, 0], [-7.0, 4, 0, 400], [-6.0, 16, -10, 1900], [-5.0, 23, 80, 3400], [-4.0, 69, -10, 8650], [-3.0, 96, 50, 15000], [-2.0, 144, 225, 18975], [-1.0, 242, -105, 32125], [0.0, 238, -80, 32300], [1.0, 76, 30, 8100], [2.0, 44, -150, 4250], [3.0, 20, 0, 2200], [4.0, 18, 5, 1725], [5.0, 3, 30, 500], [6.0, 2, -20, 200]]','[0.0085]',1804075292.25,0);
INSERT INTO "simulations" VALUES(2,1,'42','{"rules": "6D S17 DOA DAS SP4 NRSA NS PEEK 3:2 75%", "system": {"key": "hi-lo", "name": "Hi-Lo", "tags": {"A": -1, "2": 1, "3": 1, "4": 1, "5": 1, "6": 1, "7": 0, "8": 0, "9": 0, "T": -1, "J": -1, "Q": -1, "K": -1}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}, "indices": {"source": "none", "plays": [], "insurance": null, "top": null}, "estimate": "half", "rounding": "floor", "spread": null, "players": 1, "rounds": 2000, "seed": 360356, "unit": 10}','[[1.0, 1.0], [3.0, 5.0]]','[[-8.0, 5, -20, 400], [-7.0, 7, 25, 1125], [-6.0, 8, 10, 1300], [-5.0, 33, 45, 4125], [-4.0, 51, 30, 6300], [-3.0, 73, -125, 11225], [-2.0, 208, 80, 28800], [-1.0, 380, 75, 52375], [0.0, 587, -115, 81875], [1.0, 298, 175, 41925], [2.0, 174, -135, 23725], [3.0, 48, 50, 5400], [4.0, 43, -135, 4925], [5.0, 32, -75, 3725], [6.0, 21, 10, 2500], [7.0, 8, 25, 1125], [8.0, 12, -10, 1500], [9.0, 7, -25, 825], [10.0, 2, 0, 200], [11.0, 1, 10, 100], [15.0, 1, 10, 100], [16.0, 1, -10, 100]]','[]',1804075400.5,0);
CREATE TABLE stakes (
    round_id  TEXT NOT NULL,
    player_id INTEGER NOT NULL REFERENCES wallets ON DELETE CASCADE,
    purpose   TEXT NOT NULL,
    amount    INTEGER NOT NULL CHECK (amount >= 0),
    PRIMARY KEY (round_id, player_id, purpose)
) STRICT;
CREATE TABLE standings (
    scope      TEXT NOT NULL,
    board      TEXT NOT NULL,
    week       INTEGER NOT NULL,  -- counted from the Monday before 1970; 0 is all time
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    score      REAL,              -- higher is better; NULL until there are enough answers
    hits       INTEGER NOT NULL,
    asked      INTEGER NOT NULL,
    reached_at REAL NOT NULL,     -- breaks ties
    PRIMARY KEY (scope, board, week, player_id)
) STRICT, WITHOUT ROWID;
INSERT INTO "standings" VALUES('','daily',0,3,1.0,0,0,1.80407559591663908954e+09);
INSERT INTO "standings" VALUES('','daily',2983,3,1.0,0,0,1.80407559591663908954e+09);
INSERT INTO "standings" VALUES('','race',0,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('','race',0,2,927.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('','race',2983,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('','race',2983,2,927.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:-100','race',0,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:-100','race',0,2,927.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:-100','race',2983,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:-100','race',2983,2,927.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:42','chips',0,1,100.0,0,0,1804075291.25);
INSERT INTO "standings" VALUES('telegram:42','chips',2983,1,100.0,0,0,1804075291.25);
INSERT INTO "standings" VALUES('telegram:42','practice',0,1,4.23688878133376467527e-01,9,13,1.80407537307959198952e+09);
INSERT INTO "standings" VALUES('telegram:42','practice',2983,1,4.23688878133376467527e-01,9,13,1.80407537307959198952e+09);
INSERT INTO "standings" VALUES('telegram:42','race',0,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:42','race',2983,1,1138.0,0,0,1804075732.25);
INSERT INTO "standings" VALUES('telegram:43','daily',0,3,1.0,0,0,1.80407559591663908954e+09);
INSERT INTO "standings" VALUES('telegram:43','daily',2983,3,1.0,0,0,1.80407559591663908954e+09);
INSERT INTO "standings" VALUES('telegram:43','practice',0,3,7.00847246449040617299e-01,9,9,1.80407565620739293102e+09);
INSERT INTO "standings" VALUES('telegram:43','practice',2983,3,7.00847246449040617299e-01,9,9,1.80407565620739293102e+09);
CREATE TABLE systems (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    player_id  INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    spelling   TEXT NOT NULL,  -- the name as it is matched
    definition TEXT NOT NULL,  -- JSON
    UNIQUE (player_id, spelling)
) STRICT;
INSERT INTO "systems" VALUES(1,1,'mine','{"key": "own", "name": "Mine", "tags": {"A": -1.0, "2": 1.0, "3": 1.0, "4": 2.0, "5": 2.0, "6": 2.0, "7": 1.0, "8": 0.0, "9": 0.0, "T": -2.0, "J": -2.0, "Q": -2.0, "K": -2.0}, "red_tags": {}, "start": {"base": 0, "per_deck": 0}, "key_counts": {}, "insure_at": null, "ace_side_count": false, "own_ramp": "", "own_indices": "", "conditions": null, "report": null}');
CREATE TABLE wallets (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    balance   INTEGER NOT NULL CHECK (balance >= 0),
    granted   INTEGER NOT NULL  -- the starting bankroll and every reload, which are not winnings
) STRICT;
INSERT INTO "wallets" VALUES(1,10100,10000);
CREATE INDEX runs_by_player ON runs (player_id);
CREATE INDEX runs_by_community ON runs (community);
CREATE INDEX attempts_by_run ON attempts (run_id);
CREATE INDEX rounds_by_player ON rounds (player_id);
CREATE INDEX decisions_by_player ON decisions (player_id, topic);
CREATE INDEX simulations_by_player ON simulations (player_id);
CREATE INDEX shared_systems_by_system ON shared_systems (system_id);
CREATE INDEX notes_by_player ON notes (player_id);
CREATE INDEX reminders_by_time ON reminders (next_at);
CREATE INDEX standings_in_order ON standings (scope, board, week, score DESC, reached_at);
CREATE INDEX standings_by_player ON standings (player_id);
CREATE INDEX race_results_by_player ON race_results (player_id);
CREATE INDEX last_played_by_player ON last_played (player_id);
CREATE INDEX daily_results_by_day ON daily_results (day, unplaced, marks, seconds);
CREATE INDEX challenges_by_closing ON challenges (closes_at);
CREATE INDEX challenge_tries_by_code ON challenge_tries (code);
CREATE INDEX challenge_tries_to_tell ON challenge_tries (finished_at) WHERE is_news;
CREATE INDEX page_sign_ins_by_player ON page_sign_ins (player_id, expires_at);
CREATE INDEX page_sign_ins_by_expiry ON page_sign_ins (expires_at);
CREATE INDEX simulation_batches_by_player ON simulation_batches (player_id);
CREATE INDEX plans_by_player ON plans (player_id);
CREATE INDEX planned_games_by_player ON planned_games (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('notes',1);
INSERT INTO "sqlite_sequence" VALUES('simulations',2);
INSERT INTO "sqlite_sequence" VALUES('systems',1);
INSERT INTO "sqlite_sequence" VALUES('plans',1);
COMMIT;
PRAGMA user_version = 13;
