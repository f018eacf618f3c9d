-- A database as version 3 wrote it, with what that version added. It must always open, so never edit it.
PRAGMA application_id = 1145652037;
BEGIN TRANSACTION;
CREATE TABLE "_sqlite_migrations" (
   "id" INTEGER PRIMARY KEY,
   "migration_set" TEXT,
   "name" TEXT,
   "applied_at" TEXT
);
INSERT INTO "_sqlite_migrations" VALUES(1,'scorekeeper','001','2026-12-31 07:04:05.809568+00:00');
INSERT INTO "_sqlite_migrations" VALUES(2,'scorekeeper','002','2026-12-31 07:04:05.810797+00:00');
INSERT INTO "_sqlite_migrations" VALUES(3,'scorekeeper','003','2026-12-31 07:04:05.811558+00:00');
CREATE TABLE dice (                  -- counts of freshly thrown dice
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,           -- -1 for shared dice
            face_1 INTEGER, face_2 INTEGER, face_3 INTEGER, face_4 INTEGER, face_5 INTEGER, face_6 INTEGER,
            -- The rest is 0 unless every throw of the game is of one die, or of two.
            throws INTEGER, lost INTEGER, wiped INTEGER,
            sum_2 INTEGER, sum_3 INTEGER, sum_4 INTEGER, sum_5 INTEGER, sum_6 INTEGER, sum_7 INTEGER,
            sum_8 INTEGER, sum_9 INTEGER, sum_10 INTEGER, sum_11 INTEGER, sum_12 INTEGER,
            -- Turns that had a first throw, a second and so on, and how many of those throws were safe.
            tried_1 INTEGER, tried_2 INTEGER, tried_3 INTEGER, tried_4 INTEGER,
            tried_5 INTEGER, tried_6 INTEGER, tried_7 INTEGER, tried_8 INTEGER,
            survived_1 INTEGER, survived_2 INTEGER, survived_3 INTEGER, survived_4 INTEGER,
            survived_5 INTEGER, survived_6 INTEGER, survived_7 INTEGER, survived_8 INTEGER,
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
CREATE TABLE drafts (
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,
            draft TEXT NOT NULL,             -- JSON
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
CREATE TABLE games (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            uid TEXT NOT NULL UNIQUE,        -- the same on every device
            ruleset TEXT NOT NULL,
            options TEXT NOT NULL,           -- JSON
            starters INTEGER NOT NULL,       -- how many seats were taken at the start
            date TEXT,                       -- ISO 8601, with the UTC offset of where it began
            began REAL NOT NULL,             -- Unix time; far in the past if there is no date
            played REAL,                     -- Unix time of the last tap on this device
            note TEXT NOT NULL DEFAULT '',
            folded_note TEXT NOT NULL DEFAULT '',
            every_throw INTEGER NOT NULL DEFAULT 0,
            -- The rest is a cache of the log.
            revision INTEGER NOT NULL DEFAULT 0,
            finished INTEGER NOT NULL DEFAULT 0,
            ended_early INTEGER NOT NULL DEFAULT 0,
            turn INTEGER NOT NULL DEFAULT 1,
            turns INTEGER
        , earlier TEXT, date_changes INTEGER NOT NULL DEFAULT 0, winner_named INTEGER NOT NULL DEFAULT 0, scoreless INTEGER NOT NULL DEFAULT 0, sequence INTEGER NOT NULL DEFAULT 0);
INSERT INTO "games" VALUES(1,'g','points','{"wins":"highest","target":0,"rounds":0}',3,'2026-12-30T19:58:00+01:00',1798657080.0,NULL,'At home','at home',0,2,1,0,2,NULL,NULL,0,1,0,0);
INSERT INTO "games" VALUES(2,'unscored','perudo','{"dice":5,"exact":true,"palifico":true}',3,'2026-12-30T21:00:00+01:00',1798660800.0,NULL,'','',0,1,1,0,1,NULL,NULL,0,1,1,0);
INSERT INTO "games" VALUES(3,'left','pig','{"target":100,"bad-face":1,"equal-turns":false}',2,'2026-12-30T22:00:00+01:00',1798664400.0,NULL,'','',0,1,1,0,1,NULL,NULL,0,0,0,0);
INSERT INTO "games" VALUES(4,'first','poker','{"school-bonus":40,"school-first":false,"announce":true,"school-penalty":0,"throw-on":"sum","rethrow-kept":true,"four-as-two-pairs":false,"five-as-full-house":false,"poker-bonus":0,"max-throws":3,"order":"free","columns":1,"multiply":false}',2,'2026-12-30T23:00:00+01:00',1798668000.0,NULL,'','',0,1,0,0,2,18,NULL,0,0,0,1);
CREATE TABLE log (
            game_id INTEGER NOT NULL REFERENCES games (id),
            revision INTEGER NOT NULL,
            kind TEXT NOT NULL,              -- enter, undo, correct or import
            at INTEGER NOT NULL,             -- from this position in the list of entries,
            removed INTEGER NOT NULL,        -- this many give way
            entries TEXT NOT NULL,           -- to these
            PRIMARY KEY (game_id, revision)
        ) WITHOUT ROWID;
INSERT INTO "log" VALUES(1,1,'import',0,0,'0 points 10; 1 points 10; 2 points 4; -1 end; -1 winner 0');
INSERT INTO "log" VALUES(1,2,'correct',4,1,'-1 winner 1');
INSERT INTO "log" VALUES(2,1,'import',0,0,'-1 winner 1 2');
INSERT INTO "log" VALUES(3,1,'import',0,0,'0 total 60; 1 total 40; 0 leave');
INSERT INTO "log" VALUES(4,1,'import',0,0,'0 first 12 pair; 1 points 12 pair');
CREATE TABLE pasts (thing TEXT PRIMARY KEY, past TEXT NOT NULL);
INSERT INTO "pasts" VALUES('player.борис','{"ids": ["4a9b528b6321"]}');
INSERT INTO "pasts" VALUES('player.lee, jr.','{"ids": ["a461b55e7bea"]}');
INSERT INTO "pasts" VALUES('player.سارا','{"ids": ["fd809a9a5b79"]}');
INSERT INTO "pasts" VALUES('player.anna','{"ids": ["fd3feb3cb797"], "edits": {"name": [[0, 0, "c13d5848", 0, "54dac7a9"], [0, 1, "df302761", 0, "4e7dc4cb"]]}}');
INSERT INTO "pasts" VALUES('game.g','{"edits": {"note": [[0, 0, "a0d6e5d3", 0, "32a6877b"]]}}');
INSERT INTO "pasts" VALUES('group.family','{"ids": ["1fc135efb784"], "edits": {"member.سارا": [[0, 0, "b5bea41b", 0, "4f53cda1"]], "name": [[0, 0, "d46acfed", 0, "2955de9d"]]}}');
INSERT INTO "pasts" VALUES('group#60f372443ec0','{"ids": ["60f372443ec0"], "gone": "deleted", "last": {"name": ["c0c1910a"], "member.anna": ["b5bea41b"]}}');
INSERT INTO "pasts" VALUES('game.deleted','{"gone": "deleted"}');
CREATE TABLE players (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            folded TEXT NOT NULL UNIQUE,     -- the name as it is compared
            colour INTEGER NOT NULL,
            hidden INTEGER NOT NULL DEFAULT 0
        , formerly TEXT NOT NULL DEFAULT '[]', short_name TEXT NOT NULL DEFAULT '', animal TEXT);
INSERT INTO "players" VALUES(1,'Anna','anna',0,0,'[]','',NULL);
INSERT INTO "players" VALUES(2,'Борис','борис',1,0,'[]','','🦁');
INSERT INTO "players" VALUES(3,'Lee, Jr.','lee, jr.',2,0,'[]','','');
INSERT INTO "players" VALUES(4,'سارا','سارا',3,0,'[]','',NULL);
CREATE TABLE seats (
            game_id INTEGER NOT NULL REFERENCES games (id),
            seat INTEGER NOT NULL,
            player_id INTEGER NOT NULL REFERENCES players (id),
            total INTEGER NOT NULL,
            place INTEGER NOT NULL,
            has_left INTEGER NOT NULL,
            counted INTEGER NOT NULL,        -- played to the usual end; if not, the next four are null
            best_turn INTEGER,
            won_in INTEGER,                  -- the turns that a race's winner took
            rows_made INTEGER,               -- a bit for each row of a sheet, the top row lowest
            bonus INTEGER,                   -- whether the upper rows earned theirs
            PRIMARY KEY (game_id, seat)
        ) WITHOUT ROWID;
INSERT INTO "seats" VALUES(1,0,1,10,2,0,1,10,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1,1,2,10,1,0,1,10,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(1,2,3,4,3,0,1,4,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,0,1,0,3,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,1,4,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(2,2,3,0,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,0,1,60,2,1,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(3,1,2,40,1,0,1,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,0,1,12,1,0,0,NULL,NULL,NULL,NULL);
INSERT INTO "seats" VALUES(4,1,2,12,1,0,0,NULL,NULL,NULL,NULL);
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
INSERT INTO "settings" VALUES('groups','{"Family": ["Anna", "Борис"]}');
INSERT INTO "settings" VALUES('season.winter','{"name": "Winter", "first": "2026-12-01", "last": "2027-02-28"}');
CREATE UNIQUE INDEX "idx__sqlite_migrations_migration_set_name"
    ON "_sqlite_migrations" ("migration_set", "name");
CREATE INDEX games_by_date ON games (began, sequence, uid);
CREATE INDEX games_in_progress ON games (played) WHERE NOT finished;
CREATE INDEX seats_by_player ON seats (player_id);
CREATE VIEW results AS
            SELECT uid AS id, date, ruleset AS game, finished, players.name AS player,
                CASE WHEN NOT scoreless THEN total END AS total, place
            FROM games JOIN seats ON game_id = games.id JOIN players ON player_id = players.id
            ORDER BY began, sequence, uid, seat;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
INSERT INTO "sqlite_sequence" VALUES('games',5);
COMMIT;
